import { ChevronLeft, SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { playParts } from "../games/play";
import type { Encounter } from "../games/registry";
import { useTable, useView } from "../net/context";
import type { Declare, Pending } from "../net/types";
import { Badge, Button, Dialog, Explain, IconButton, Notice, Stepper, signed, Toggle } from "../ui";
import { Description, useDescription } from "./Description";
import { CardAndOdds, Gauge, sumLine } from "./Odds";
import { chanceOf, Picks, Shortlist, SkillPicks } from "./Picks";
import { Roller } from "./Roller";
import { Targets } from "./Targets";

interface DeclaredProps {
  encounter: Encounter;
  by: string;
  pending: Pending;
  /** Back to the list of moves, if there is another to choose. */
  onBack?(): void;
  children: ComponentChildren;
}

/** Each change declares it again, so that everyone sees the same odds. */
export function useDeclaration(by: string, command: Declare | null) {
  const table = useTable();

  async function change(fields: Partial<Declare>) {
    // On a slow link a second change builds on the first, which the offers do not show yet.
    const sent = table.waiting.value.filter(
      (each): each is Declare => each.type === "declare" && each.by === by,
    );
    const answer = command && (await table.send({ ...(sent.at(-1) ?? command), ...fields }));
    return answer?.type === "accepted";
  }

  const description = useDescription(command?.note, change);

  function roll(dice?: number[]) {
    // On an iPhone, a tap on a button leaves the focus in the field.
    void description.commit();
    void table.send({ type: "roll", by, dice });
  }

  return { change, description, roll };
}

/** A declaration that waits for its roll. */
export function Declared({ encounter, by, pending, onBack, children }: DeclaredProps) {
  const { card, command, odds, barred, luck = [] } = pending;
  const { AboveDice } = playParts(encounter.kind);
  const [adjusting, setAdjusting] = useState(false);
  const { change, description, roll } = useDeclaration(by, command);

  const pickTarget = (id: string) =>
    change({ target: pending.target_optional && id === command?.target ? null : id });
  const luckChoices = luck.map((chance, points) => ({
    id: `${points}`,
    name: points === 0 ? "None" : `+${points}`,
    chance,
    barred: null,
  }));

  return (
    <div class="play-declared">
      <div class="play-declared-head">
        {onBack && <IconButton icon={ChevronLeft} label="Choose another move" onClick={onBack} />}
        <Explain title={card.name} class="play-declared-card" text={<CardAndOdds card={card} odds={odds} />}>
          <span class="grow">
            <span class="play-option-name figure">{card.name}</span>{" "}
            {odds && <span class="explain-word muted small">{sumLine(odds, encounter.dice)}</span>}
          </span>
          {odds && <Gauge odds={odds} />}
        </Explain>
        {command && (
          <IconButton icon={SlidersHorizontal} label="Modifier" onClick={() => setAdjusting(true)} />
        )}
      </div>
      {barred && <Notice tone="warn">{barred}</Notice>}
      <Targets
        key={card.id}
        encounter={encounter}
        choices={pending.targets}
        value={command?.target}
        onPick={pickTarget}
      />
      <Picks
        label="Ally"
        choices={pending.allies}
        value={command?.ally}
        onPick={(ally) => change({ ally })}
      />
      <SkillPicks
        by={by}
        choices={pending.skills}
        value={command?.skill}
        onPick={(skill) => change({ skill })}
      />
      <Shortlist
        label="Boost"
        more="More actions to boost"
        about="Name the action that will score double. A star marks those that someone can still take."
        choices={pending.boosts}
        value={command?.boost}
        onPick={(boost) => change({ boost })}
      />
      <Picks
        label="Luck"
        tiles="narrow"
        choices={luckChoices}
        value={`${command?.luck}`}
        onPick={(points) => change({ luck: Number(points) })}
        figures={chanceOf}
      />
      {command && <Description {...description} />}
      <Stakes pending={pending} />
      {children}
      {odds && !barred && (
        <div class="play-dock">
          {AboveDice && <AboveDice encounter={encounter} odds={odds} />}
          <Roller by={by} dice={odds.dice} onRoll={roll} />
        </div>
      )}
      {adjusting && command && (
        <Adjust
          key={card.id}
          pending={pending}
          command={command}
          canBeHard
          onChange={change}
          onClose={() => setAdjusting(false)}
        />
      )}
    </div>
  );
}

function Stakes({ pending: { card, odds } }: { pending: Pending }) {
  return (
    <>
      <dl class="play-stakes small">
        {card.consequences.map(({ when, what, tone }) => (
          <div key={when + what} class={`tone-${tone}`}>
            <dt>{when}</dt>
            <dd>{what}</dd>
          </div>
        ))}
      </dl>
      <div class="row tight">
        {odds?.parts.map(({ source, amount }) => (
          <Badge key={source} tone={amount < 0 ? "warn" : "plain"}>
            {source} {signed(amount)}
          </Badge>
        ))}
        {odds?.notes.map((note) => (
          <Badge key={note} tone="special">
            {note}
          </Badge>
        ))}
      </div>
      {card.text && (
        <p class="play-flavour muted small" dir="auto">
          {card.text}
        </p>
      )}
    </>
  );
}

interface AdjustProps {
  pending: Pending;
  command: Declare;
  /** Whether the game has Hard checks. */
  canBeHard: boolean;
  onChange(fields: Partial<Declare>): void;
  onClose(): void;
}

export function Adjust(props: AdjustProps) {
  const isPlayer = useTable().seat.value?.audience === "player";
  const secret = useView().encounter?.secret;
  const ruledModifier = isPlayer && props.pending.ruled_modifier;
  const ruledHard = isPlayer && props.pending.ruled_hard;
  // Only what is edited here is sent, so a ruling that is made while this is open stands.
  const [edits, setEdits] = useState<Partial<Declare>>({});
  const { modifier = 0, hard = false } = { ...props.command, ...edits };
  const edit = (fields: Partial<Declare>) => setEdits({ ...edits, ...fields });
  function apply() {
    props.onChange(edits);
    props.onClose();
  }
  const footer = (
    <Button type="submit" variant="primary">
      Apply
    </Button>
  );
  return (
    <Dialog title="Modifier" onClose={props.onClose} onSubmit={apply} footer={footer}>
      {ruledModifier ? (
        <Notice>The GM has set a modifier of {signed(ruledModifier)}.</Notice>
      ) : (
        <Stepper
          label="Situational modifier"
          hint="As the GM rules. The journal shows it."
          value={modifier}
          onChange={(modifier) => edit({ modifier })}
          min={-99}
          max={99}
        />
      )}
      {ruledHard && <Notice>The GM has ruled this check Hard.</Notice>}
      {props.canBeHard && !ruledHard && !secret && (
        <Toggle
          label="Hard check"
          hint="Uses the Hard difficulty in place of the Average one."
          checked={hard}
          onChange={(hard) => edit({ hard })}
        />
      )}
    </Dialog>
  );
}
