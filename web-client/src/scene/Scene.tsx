import { City, Space } from "./art/Backdrop";
import { ChaseField } from "./ChaseField";
import { CombatField } from "./CombatField";
import { Gauges, GaugesExplained } from "./Gauges";
import { ObstacleCard } from "./ObstacleCard";
import { VerdictCard } from "./OutcomeCard";
import { RaceField } from "./RaceField";
import { RollLine } from "./RollLine";
import { Rounds, RoundsExplained } from "./Rounds";
import { Tap } from "./Tap";
import { WinMeter } from "./WinMeter";
import { type Encounter, type SceneView, titleOf } from "./wording";
import "./scene.css";
import "./track.css";
import "./compact.css";

function Field({ encounter, chance }: { encounter: Encounter; chance: number | null }) {
  if (encounter.kind === "combat") {
    return (
      <div class="field-of-play field-combat">
        <Space progress={encounter.round} />
        <CombatField combat={encounter} />
      </div>
    );
  }
  const progress = encounter.round + encounter.successes;
  const lanes = encounter.kind === "race" ? Object.keys(encounter.rivals).length + 1 : 1;
  return (
    <div
      class={`field-of-play field-${encounter.kind} ${lanes > 4 ? "field-crowded" : ""}`}
      style={{ "--lanes": lanes }}
    >
      {encounter.kind === "race" ? <City progress={progress} /> : <Space progress={progress} />}
      <div class="runway">
        {encounter.kind === "race" ? <RaceField race={encounter} /> : <ChaseField chase={encounter} />}
      </div>
      {chance !== null && <WinMeter chance={chance} />}
      <div class="card-slot">
        {encounter.outcome ? <VerdictCard encounter={encounter} /> : <ObstacleCard track={encounter} />}
      </div>
    </div>
  );
}

interface SceneProps {
  view: SceneView;
  /** Fits the top of a phone. */
  compact?: boolean;
  /** Whether a compact scene ends with the last roll. */
  rollLine?: boolean;
  /** For the win meter, while the GM shows it. */
  chance: number | null;
}

export function Scene({ view, compact = false, rollLine = true, chance }: SceneProps) {
  const { encounter } = view;
  if (!encounter) return null;
  const title = titleOf(encounter);
  const gauges = <GaugesExplained encounter={encounter} />;
  const rounds = <RoundsExplained encounter={encounter} />;
  return (
    <section
      key={encounter.scene}
      class={`scene ${compact ? "scene-compact" : "scene-full"} ${encounter.outcome ? "scene-ended" : ""}`}
      data-game={encounter.kind}
      aria-label={title}
    >
      <Tap
        class="scene-bar"
        title={title}
        text={
          <>
            {compact && gauges}
            {rounds}
          </>
        }
      >
        <Rounds encounter={encounter} />
        {compact && <Gauges encounter={encounter} />}
      </Tap>
      <Field encounter={encounter} chance={chance} />
      {compact ? (
        rollLine && <RollLine view={view} />
      ) : (
        <Tap class="scene-bar" title="The score" text={gauges}>
          <Gauges encounter={encounter} />
        </Tap>
      )}
    </section>
  );
}
