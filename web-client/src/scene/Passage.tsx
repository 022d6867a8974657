import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Encounter } from "../games/registry";
import type { Passage as Words } from "../net/protocol";
import { Picture } from "../pictures/Picture";
import { Name } from "../ui/Name";
import { Prose } from "./Prose";
import { Interactive, Tap } from "./Tap";
import "./passage.css";

export function isBlank(passage: Words | null | undefined): boolean {
  return !(passage?.title || passage?.text || passage?.picture);
}

/** A passage's picture and all of its text, for a dialog whose title is the passage's. */
export function PassageBody({ passage: { title, text, picture } }: { passage: Words }) {
  return (
    <>
      {picture && <Picture id={picture} alt={title ?? "The GM's picture"} class="passage-whole" />}
      {text && (
        <p class="passage-text" dir="auto">
          {text}
        </p>
      )}
    </>
  );
}

interface PassageProps {
  passage: Words;
  /** What it is, such as "Round 3". */
  label: string;
  /** Three lines, which a tap opens in full. Otherwise a long text scrolls in a box of `--lines` lines. */
  brief?: boolean;
  /** Stands beside the label, such as a button. A brief one has no room for it. */
  actions?: ComponentChildren;
}

/** Something that the GM reads aloud or holds up. */
export function Passage({ passage, label, brief = false, actions }: PassageProps) {
  const { title, text, picture } = passage;
  const interactive = useContext(Interactive);
  const heading = (
    <span class="passage-heading">
      <span class="caption">{label} </span>
      {title && (
        <b class="figure">
          <Name clip={brief || !interactive}>{title}</Name>{" "}
        </b>
      )}
    </span>
  );
  const whole = <PassageBody passage={passage} />;
  if (brief) {
    return (
      <Tap class="passage passage-brief" title={title ?? label} text={whole}>
        {picture && <Picture id={picture} alt="" class="passage-picture" />}
        <span class="passage-words">
          {heading}
          <span class="passage-start" dir="auto">
            {text?.slice(0, 400)}
          </span>
        </span>
      </Tap>
    );
  }
  return (
    <div class="passage">
      {picture && (
        <Tap class="passage-picture" title={title ?? label} text={whole}>
          <Picture id={picture} alt={title ?? "The GM's picture"} />
        </Tap>
      )}
      <div class="passage-words">
        <div class="passage-head">
          {heading}
          {actions}
        </div>
        {text && <Prose>{text}</Prose>}
      </div>
    </div>
  );
}

/** The ending that the scene reached, unless the GM gave it only a cost. */
export function endingOf({ story }: Encounter): Words | null {
  return story?.ending && !isBlank(story.ending) ? story.ending : null;
}

export function Stakes({ encounter }: { encounter: Encounter | null }) {
  const stakes = encounter?.story?.stakes;
  if (!stakes) return null;
  return (
    <div class="stakes">
      <span class="caption">At stake </span>
      <Prose>{stakes}</Prose>
    </div>
  );
}

/** What is there to be read aloud now: the opening until round 1 is over, and this round's passage. */
export function passagesNow({ story, round, outcome }: Encounter): { label: string; passage: Words }[] {
  const all = [
    { label: "Opening", passage: round <= 1 ? story?.opening : null },
    { label: `Round ${round}`, passage: story?.round },
  ];
  return all.flatMap(({ label, passage }) =>
    outcome || !passage || isBlank(passage) ? [] : [{ label, passage }],
  );
}

/** The stakes and the passages of a running scene, or nothing. Its ending is part of the `OutcomeCard`. */
export function Narration({ encounter, brief = false }: { encounter: Encounter | null; brief?: boolean }) {
  if (!encounter || encounter.outcome) return null;
  const passages = passagesNow(encounter);
  if (passages.length === 0 && !encounter.story?.stakes) return null;
  return (
    <div class="narration">
      <Stakes encounter={encounter} />
      {passages.map(({ label, passage }) => (
        <Passage key={label} label={label} passage={passage} brief={brief} />
      ))}
    </div>
  );
}

/** The story as it stands, to its ending, for a screen whose `OutcomeCard` leaves that out. */
export function Telling({ encounter }: { encounter: Encounter | null }) {
  const ending = encounter && endingOf(encounter);
  if (!ending) return <Narration encounter={encounter} />;
  return (
    <div class="narration">
      <Passage label="Ending" passage={ending} />
    </div>
  );
}
