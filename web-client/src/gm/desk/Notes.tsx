import { EyeOff } from "lucide-preact";
import { CardFace } from "../../scene";
import { Explain, Name, Panel } from "../../ui";
import { useStock } from "../setup/stock";
import { type Encounter, useGm } from "../table";

/** What only she knows: her notes, and the obstacles still to come. */
export function Notes({ encounter }: { encounter: Encounter }) {
  const { view, running } = useGm();
  const setup = view.backstage?.setup;
  const obstacles = useStock(encounter.kind).cards("obstacle");
  const course = running && setup?.type !== "start_combat" ? (setup?.course ?? []) : [];
  const ahead = course.flatMap((id, index) => {
    const card = obstacles.find((obstacle) => obstacle.id === id);
    return card && index >= encounter.round ? [{ round: index + 1, card }] : [];
  });
  if (!setup?.notes && ahead.length === 0) return null;
  return (
    <Panel title="For your eyes only" icon={EyeOff} tone="special">
      {setup?.notes && (
        <p class="gm-notes small" dir="auto">
          {setup.notes}
        </p>
      )}
      {ahead.length > 0 && (
        <ol class="gm-pairs" aria-label="The course ahead">
          {ahead.map(({ round, card }) => (
            <li key={round}>
              <span>Round {round}</span>
              <Explain title={card.name} text={<CardFace card={card} />}>
                <Name clip>{card.name}</Name>
              </Explain>
            </li>
          ))}
        </ol>
      )}
    </Panel>
  );
}
