import { Key, Opener } from "../../../gm/controls/Key";
import { Steady } from "../../../gm/controls/Steady";
import { useGm } from "../../../gm/table";
import type { PursuitView, Turn } from "../../../net/types";
import { Button } from "../../../ui";
import { CheckDialog } from "./CheckDialog";

/** The ways to spend a turn that only the GM has. Undo takes any of them back, so none asks first. */
export function TurnRulings({ encounter, turn }: { encounter: PursuitView; turn: Turn }) {
  const { send } = useGm();
  const { by, active, passing } = turn;
  if (!passing) return null;
  return (
    <Steady class="turn-rulings" about={`${by} ${encounter.cleared}`}>
      {active && (
        <Opener
          size="small"
          shortcut="M"
          opens={(close) => <CheckDialog encounter={encounter} turn={turn} onClose={close} />}
        >
          Set a DC
        </Opener>
      )}
      <Key size="small" shortcut="P" title="It costs 1 Chase Point." onPress={() => send(passing)}>
        Pass
      </Key>
      {[1, 2].map((points) => (
        <Button
          key={points}
          size="small"
          title="For help that needs no check. It takes the turn."
          onClick={() => send({ type: "award", by, points })}
        >
          Award {points}
        </Button>
      ))}
    </Steady>
  );
}
