import { RotateCcw } from "lucide-preact";
import type { PartProps } from "../../../gm/setup/setup";
import type { Adversary } from "../../../net/types";
import { LookFields } from "../../../prep/LookFields";
import { Button, Chips, TextField } from "../../../ui";
import type { TrackSetup } from "../types";

type Stance = NonNullable<Adversary["crew"]>;

const STANCES: { value: Stance; label: string }[] = [
  { value: "flees", label: "Flees it" },
  { value: "pursues", label: "Pursues it" },
  { value: "races", label: "Races it" },
];
const STAND_INS = { ships: "The opponent", beast: "The beast", swarm: "The swarm", storm: "The storm" };

/** She can pick a look without thinking of a name. */
export function withNamedOpponent<S extends TrackSetup>(setup: S): S {
  const { opponent } = setup;
  if (!opponent || opponent.name.trim()) return setup;
  return { ...setup, opponent: { ...opponent, name: STAND_INS[opponent.look ?? "ships"] } };
}

interface OpponentProps extends PartProps<TrackSetup> {
  /** What the crew does about a new one. */
  stance: Stance;
  /** What the usual look is called. */
  craft: string;
}

export function OpponentFields({ setup, onChange, stance, craft }: OpponentProps) {
  const opponent = setup.opponent ?? { name: "", crew: stance };
  const edit = (edits: Partial<Adversary>) => onChange({ opponent: { ...opponent, ...edits } });
  return (
    <>
      <div class="prep-looks">
        <TextField
          label="Opponent’s name"
          placeholder={STAND_INS[opponent.look ?? "ships"]}
          maxLength={120}
          value={opponent.name}
          onChange={(name) => edit({ name })}
        />
        <Chips<Stance>
          label="The crew"
          options={STANCES}
          value={opponent.crew ?? "flees"}
          onPick={(crew) => edit({ crew })}
        />
      </div>
      <LookFields looks={opponent} craft={craft} onChange={edit} />
      {setup.opponent && (
        <div class="row">
          <Button size="small" variant="quiet" icon={RotateCcw} onClick={() => onChange({ opponent: null })}>
            Have no opponent of my own
          </Button>
        </div>
      )}
    </>
  );
}
