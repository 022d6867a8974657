import { sceneParts, titleOf } from "../games/scene";
import { Gauges, GaugesExplained } from "./Gauges";
import { RollLine } from "./RollLine";
import { Rounds, RoundsExplained } from "./Rounds";
import { Tap } from "./Tap";
import type { SceneView } from "./wording";
import "./styles";

interface SceneProps {
  view: SceneView;
  /** Fits the top of a phone. */
  compact?: boolean;
  /** Whether a compact scene ends with the last roll. */
  rollLine?: boolean;
  /** For the win meter, which is drawn only while the GM shows it. */
  chance: number | null;
}

export function Scene({ view, compact = false, rollLine = true, chance }: SceneProps) {
  const { encounter } = view;
  if (!encounter) return null;
  const { Field, meterShown } = sceneParts(encounter.kind);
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
      <Field encounter={encounter} chance={meterShown?.(encounter) ? chance : null} />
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
