import type { Incident } from "../../net/protocol";
import { EntrantName } from "../../scene/CrewMark";
import type { Entrant } from "../../scene/contest";
import { useRises } from "../../scene/motion";
import { INCIDENTS } from "./incidents";

const MOST_TOLD = 3;

function Told({ incident, entrants }: { incident: Incident; entrants: readonly Entrant[] }) {
  const { kind, by, on = [], success = true } = incident;
  const { Icon, verbs } = INCIDENTS[kind];
  const doer = entrants.find(({ id }) => id === by);
  const [first, ...others] = entrants.filter(({ id }) => on.includes(id));
  return (
    <>
      <Icon aria-hidden="true" />
      {doer && <EntrantName entrant={doer} />}
      <b>{verbs[success ? 0 : 1]} </b>
      {first && <EntrantName entrant={first} />}
      {others.length > 0 && <span>and {others.length} more</span>}
    </>
  );
}

/** The round's latest incidents, newest first, as many as fit on a line. */
export function Ticker({
  incidents,
  entrants,
}: {
  incidents: readonly Incident[];
  entrants: readonly Entrant[];
}) {
  const news = useRises(incidents[0]?.seq ?? 0);
  if (incidents.length === 0) return null;
  return (
    <ul key={news} class={news ? "ticker ticker-news" : "ticker"} aria-label="Incidents">
      {incidents.slice(0, MOST_TOLD).map((incident, index) => (
        <li key={index} class={`tone-${INCIDENTS[incident.kind].tone}`}>
          <Told incident={incident} entrants={entrants} />
        </li>
      ))}
    </ul>
  );
}
