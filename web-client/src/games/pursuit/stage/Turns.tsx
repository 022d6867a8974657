import { Dices } from "lucide-preact";
import type { PursuitView } from "../../../net/protocol";
import { Name } from "../../../ui/Name";
import { type FieldProps, nameOf, type Reading } from "../../scene";
import { turnOf } from "./degrees";

const ROLLING: Reading = { word: "Rolling", Icon: Dices, tone: "warn" };

/** Who has acted this round and how it went, in order, and then who is rolling. */
export function Turns({ encounter, characters }: Omit<FieldProps<PursuitView>, "chance">) {
  const acted = encounter.turns.map(({ by }) => ({ by, ...turnOf(encounter, by) }));
  const all = [...acted, ...encounter.declarations.map(({ by }) => ({ by, ...ROLLING }))];
  if (all.length === 0) return null;
  return (
    <ul class="run-turns" aria-label="This round's turns">
      {all.map(({ by, word, Icon, tone }) => (
        <li key={by} class={`tone-${tone}`}>
          <Icon strokeWidth={3} role="img" aria-label={`${word}:`} />
          <Name clip>{nameOf({ encounter, characters }, by)}</Name>
        </li>
      ))}
    </ul>
  );
}
