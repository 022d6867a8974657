import { Pass } from "../../../gm/desk/Pass";
import type { Stock } from "../../../gm/setup/stock";
import { useGm } from "../../../gm/table";
import { sameCard } from "../../../prep/ids";
import { usePreviews } from "../../../prep/sceneDeck";
import { CardFace } from "../../../scene/CardFace";
import { Explain, Name } from "../../../ui";
import type { Track, TrackSetup } from "../types";
import { ObstacleStep } from "./ObstacleStep";
import { PollStep } from "./PollStep";

/** The round's obstacle, and passing. The offers decide which parts show. */
export function TrackStep({ encounter }: { encounter: Track }) {
  const { gm } = useGm();
  const obstacles = gm.obstacles ?? [];
  // With several crews it stays for as long as they play, so that what is under it keeps still.
  const narrating =
    encounter.phase === "crews" || (encounter.phase === "obstacle" && encounter.declarations.length === 0);
  return (
    <>
      {narrating && encounter.obstacle && (
        <p class="gm-narration muted small">{encounter.obstacle.card.text}</p>
      )}
      {encounter.poll?.winner === null ? (
        <PollStep />
      ) : (
        obstacles.length > 0 && <ObstacleStep key={encounter.round} obstacles={obstacles} />
      )}
      {gm.passing && <Pass effect={gm.passing} />}
    </>
  );
}

function CourseAhead({
  ahead,
  setup,
  stock,
}: {
  ahead: { round: number; id: string }[];
  setup: TrackSetup;
  stock: Stock;
}) {
  const { previewOf } = usePreviews(setup);
  const stocked = stock.cards("obstacle");
  return (
    <ol class="gm-pairs" aria-label="The course ahead">
      {ahead.map(({ round, id }) => {
        const own = setup.cards?.find((card) => sameCard(card, { id, kind: "obstacle" }));
        const card = own ? previewOf(own)?.view : stocked.find((obstacle) => obstacle.id === id);
        return (
          card && (
            <li key={round}>
              <span>Round {round}</span>
              <Explain title={card.name} text={<CardFace card={card} />}>
                <Name clip>{card.name}</Name>
              </Explain>
            </li>
          )
        );
      })}
    </ol>
  );
}

/** The planned obstacles that are still to come. */
export function courseAhead(encounter: Track, setup: TrackSetup, stock: Stock) {
  const ahead = (setup.course ?? []).flatMap((id, index) =>
    id && index >= encounter.round ? [{ round: index + 1, id }] : [],
  );
  return ahead.length > 0 ? <CourseAhead ahead={ahead} setup={setup} stock={stock} /> : null;
}
