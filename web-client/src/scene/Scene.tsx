import { sceneParts, titleOf } from "../games/scene";
import { contestOf } from "./contest";
import { crewById, hasCrews } from "./crews";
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
  /** Of several crews, the one whose screen this is. */
  crew?: string | null | undefined;
  /** The most rows of crews and rivals in a compact scene. More of them stand in columns. */
  rows?: number;
}

export function Scene({ view, compact = false, rollLine = true, chance, crew, rows = 4 }: SceneProps) {
  const { encounter } = view;
  if (!encounter) return null;
  const { Field, crews, meterShown } = sceneParts(encounter.kind);
  const own = crewById(encounter, crew);
  const contest = hasCrews(encounter) && contestOf(encounter);
  const title = titleOf(encounter);
  const gauges = <GaugesExplained encounter={encounter} crew={own} />;
  const rounds = <RoundsExplained encounter={encounter} crew={own} />;
  return (
    <section
      key={encounter.scene}
      class={`scene ${compact ? "scene-compact" : "scene-full"} ${encounter.outcome ? "scene-ended" : ""}`}
      data-crowded={compact && contest && contest.entrants.length > rows ? "" : undefined}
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
        <Rounds encounter={encounter} crew={own} />
        {compact && <Gauges encounter={encounter} crew={own} />}
      </Tap>
      {contest && crews ? (
        <crews.Field
          encounter={encounter}
          contest={contest}
          crew={own?.id}
          rows={compact ? rows : undefined}
        />
      ) : (
        <Field
          encounter={encounter}
          characters={view.characters}
          chance={meterShown?.(encounter) ? chance : null}
        />
      )}
      {compact ? (
        rollLine && <RollLine view={view} crew={crew} />
      ) : (
        <Tap class="scene-bar" title="The score" text={gauges}>
          <Gauges encounter={encounter} crew={own} />
        </Tap>
      )}
    </section>
  );
}
