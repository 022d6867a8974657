import { Dices } from "lucide-preact";
import type { PursuitView } from "../../../net/protocol";
import { Name } from "../../../ui/Name";
import { type FieldProps, nameOf, type Reading } from "../../scene";
import { turnOf } from "./degrees";

const ROLLING: Reading = { word: "Rolling", Icon: Dices, tone: "warn" };

/** Everyone's turn this round. */
export function Turns({ encounter, characters }: Omit<FieldProps<PursuitView>, "chance">) {
  return (
    <ul class="run-turns" aria-label="This round's turns">
      {encounter.crew.map(({ id }) => {
        const rolling = encounter.declarations.some(({ by }) => by === id);
        const { word, Icon, tone } = rolling ? ROLLING : turnOf(encounter, id);
        const name = nameOf({ encounter, characters }, id);
        return (
          <li key={id} class={`tone-${tone}`} title={word}>
            <Icon strokeWidth={3} role="img" aria-label={`${word}:`} />
            <Name clip>{name}</Name>
          </li>
        );
      })}
    </ul>
  );
}
