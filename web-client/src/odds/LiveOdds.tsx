import { gmParts } from "../games/gm";
import type { Encounter } from "../games/registry";
import { sceneParts } from "../games/scene";
import { useTable } from "../net/context";
import { useLoad } from "../net/loading";
import type { Forecast } from "../net/types";
import { crewsOf } from "../scene/crews";
import { hasSecretTrack } from "../scene/trackWords";
import { Loading, Retry, Toggle } from "../ui";
import { CrewChances } from "./CrewChances";
import { Headline, Rows } from "./Reading";

/** For the GM: the odds of the running scene as it stands, and the switch for the table's win meter. */
export function LiveOdds({ encounter }: { encounter: Encounter }) {
  const table = useTable();
  const { data, error, loading, reload } = useLoad(
    (signal) => table.request<Forecast>("forecast", { signal }),
    [table.seq.value],
  );
  const shown = sceneParts(encounter.kind).meterShown?.(encounter);
  const { caveat, hasRandomRounds } = gmParts(encounter.kind).setup.chart;
  const known = hasRandomRounds
    ? "It knows your planned course, and counts a random round as clear until you draw it."
    : "It knows the whole course, so it hints at what lies ahead.";
  const secret = encounter.options.includes("secret_numbers");
  const hidesTracks = hasSecretTrack(encounter);
  const crews = crewsOf(encounter).map(({ id, craft, members, phase }) => ({
    id,
    name: craft,
    idle: phase === "out" ? "Out" : members.length > 0 ? null : "Nobody aboard",
  }));
  const several = crews.length > 0;
  return (
    <section class={`odds stack ${loading ? "odds-stale" : ""}`} aria-label="The odds" aria-busy={loading}>
      {error && <Retry onRetry={reload}>There are no odds: {error}</Retry>}
      {data && several && <CrewChances forecast={data} crews={crews} />}
      {data && !several && <Headline forecast={data} />}
      {data && caveat && <p class="muted small">{caveat(data.exact)}</p>}
      {data && !several && <Rows rows={data.rows} />}
      {!data && !error && <Loading>Working out the odds…</Loading>}
      {shown !== undefined && !several && (
        <Toggle
          label="Show the win meter to everyone"
          hint={
            secret
              ? "Not in this scene: it would give the secret numbers away."
              : `${known}${
                  hidesTracks ? " It leaves out your secret tracks, which the figure above counts." : ""
                }`
          }
          checked={shown}
          disabled={secret}
          onChange={(shown) => table.send({ type: "show_meter", shown })}
        />
      )}
    </section>
  );
}
