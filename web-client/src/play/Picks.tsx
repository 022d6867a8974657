import { Check, Ellipsis, Lock, Star } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useView } from "../net/context";
import type { Choice, PlayerView } from "../net/types";
import { Dialog, percent, signed, toast } from "../ui";
import "./picks.css";

const IN_VIEW = 3;

interface PicksProps {
  /** One short word, drawn down the side. */
  label: string;
  tiles?: "narrow" | "wide" | "halves";
  choices: Choice[] | undefined;
  value: string | null | undefined;
  onPick(id: string): void;
  /** The figures under a choice's name. */
  figures?(choice: Choice): string;
  /** Drawn before a choice's name. */
  mark?(choice: Choice): ComponentChildren;
  /** A barred tile has room to print its reason. */
  reasons?: boolean;
  children?: ComponentChildren;
}

export const chanceOf = ({ chance }: Choice) => (chance == null ? "" : percent(chance));

const bonusAndChance = (choice: Choice) =>
  `${choice.bonus == null ? "" : signed(choice.bonus)} ${chanceOf(choice)}`;

/** The values that one field of a command may take, in a row of tiles. A barred one gives its reason on a tap. */
export function Picks(props: PicksProps) {
  const { label, tiles, choices = [], value, onPick, figures, mark, reasons, children } = props;
  if (choices.length === 0) return null;
  return (
    <fieldset class={tiles ? `picks picks-${tiles}` : "picks"}>
      <legend>{label}</legend>
      <div class="picks-tiles">
        {choices.map((choice) => {
          const { id, name, barred, preferred } = choice;
          const under = barred ? "" : figures?.(choice);
          return (
            <button
              key={id}
              type="button"
              class="picks-tile"
              title={barred ?? name}
              aria-pressed={id === value}
              aria-disabled={Boolean(barred)}
              onClick={() => (barred ? toast(barred) : onPick(id))}
            >
              {id === value && <Check class="picks-check" size={12} strokeWidth={4} aria-hidden="true" />}
              {mark ? (
                <span class="picks-marked">
                  {mark(choice)}
                  <bdi>{name}</bdi>
                </span>
              ) : (
                <bdi>{name}</bdi>
              )}{" "}
              <span class="picks-figures figure">
                {barred && <Lock size={12} aria-hidden="true" />}
                {preferred && <Star size={11} role="img" aria-label="Preferred" aria-hidden="false" />}
                {under}
                {barred && reasons && <span class="picks-reason">{barred}</span>}
              </span>
            </button>
          );
        })}
      </div>
      {children}
    </fieldset>
  );
}

interface ShortlistProps extends PicksProps {
  /** Names the button and the sheet that hold the whole list. */
  more: string;
  about: string;
  /** A choice to keep in view besides the chosen one. */
  pinned?: Choice;
}

/** One row of a long list. The rest waits behind one more tap. */
export function Shortlist({ more, about, pinned, ...picks }: ShortlistProps) {
  const [open, setOpen] = useState(false);
  const { choices = [], value, onPick } = picks;
  if (choices.length <= IN_VIEW + 1) return <Picks {...picks} />;
  const wanted = new Set([choices.find(({ id }) => id === value), pinned, ...choices].filter(Boolean));
  const shown = [...wanted].slice(0, IN_VIEW);

  function pick(id: string) {
    setOpen(false);
    onPick(id);
  }

  return (
    <>
      <Picks {...picks} choices={choices.filter((choice) => shown.includes(choice))}>
        <button
          type="button"
          class="picks-tile picks-more"
          aria-label={more}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <Ellipsis size={18} aria-hidden="true" />
        </button>
      </Picks>
      {open && (
        <Dialog title={more} onClose={() => setOpen(false)}>
          <p class="muted small">{about}</p>
          <Picks {...picks} label="All" tiles={picks.tiles ?? "wide"} onPick={pick} />
        </Dialog>
      )}
    </>
  );
}

export function SkillPicks({ by, choices = [], ...picks }: Omit<PicksProps, "label"> & { by: string }) {
  const trained = (useView() as PlayerView).characters[by]?.skills ?? {};
  if (choices.length < 2) return null;
  // A star says nothing where every skill has one.
  const starless = choices.every((choice) => choice.preferred);
  const all = starless ? choices.map((choice) => ({ ...choice, preferred: false })) : choices;
  return (
    <Shortlist
      {...picks}
      label="Skill"
      more="More skills"
      about={
        starless
          ? "Any of these will do."
          : "Any skill will do if you can say how. A star marks those that suit this action; the rest face the Hard DC."
      }
      choices={all}
      figures={bonusAndChance}
      // Its owner will look for last round's favourite, and should find why it is locked.
      pinned={all.find(({ id, barred, preferred }) => barred && preferred && id in trained)}
    />
  );
}
