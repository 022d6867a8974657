import { Pencil } from "lucide-preact";
import type { Encounter } from "../../../games/registry";
import { sceneParts, xpOf } from "../../../games/scene";
import { asCrew, type Crew, crewsOf, placingOf } from "../../../scene/crews";
import { ResultBadge } from "../../../scene/ResultBadge";
import { Name } from "../../../ui";
import { ordinal } from "../../../ui/format";
import { Opener } from "../../controls/Key";
import { OutcomeDialog } from "../OutcomeDialog";
import { CrewName } from "./CrewName";

function CrewOutcome({ encounter, crew }: { encounter: Encounter; crew: Crew }) {
  const { outcome, place, phase, craft } = crew;
  if (!outcome) return null;
  const played = asCrew(encounter, crew.id);
  const losses = sceneParts(encounter.kind).losses(played, outcome);
  return (
    <li>
      <div class="grow">
        <p class="gm-crew-verdict figure">
          <span class="muted">{ordinal(place)}</span> <CrewName crew={crew} />{" "}
          <ResultBadge result={outcome.result} podium={placingOf(encounter).podium} />
        </p>
        <p class="gm-gist muted">
          {[phase === "out" ? "Out" : crew.successes === 0 && "No successes", ...losses]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
      <Opener
        size="small"
        icon={Pencil}
        label={`Edit the outcome for ${craft}`}
        opens={(close) => <OutcomeDialog encounter={played} outcome={outcome} crew={crew} onClose={close} />}
      />
    </li>
  );
}

/** How it ended for each of several crews, to read out or to soften. */
export function CrewOutcomes({ encounter }: { encounter: Encounter }) {
  const { ended_by, outcome } = encounter;
  const crews = crewsOf(encounter).sort((one, other) => one.place - other.place);
  return (
    <>
      <ol class="gm-crew-outcomes" aria-label="Each crew’s outcome">
        {crews.map((crew) => (
          <CrewOutcome key={crew.id} encounter={encounter} crew={crew} />
        ))}
      </ol>
      {ended_by && (
        <p class="small">
          Decided by <Name>{ended_by}</Name>
        </p>
      )}
      {[...xpOf(encounter), outcome?.note].filter(Boolean).map((line) => (
        <p key={line} class="gm-notes small" dir="auto">
          {line}
        </p>
      ))}
    </>
  );
}
