import {
  BookOpenText,
  Feather,
  Flag,
  Gauge,
  Ghost,
  Layers,
  type LucideIcon,
  TriangleAlert,
} from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { setupParts } from "../../../games/setup";
import { Panel } from "../../../ui";
import type { Draft } from "../draft";
import { isSound } from "../soundness";
import { Endings } from "./Endings";
import { LibraryChoice, useChoosable } from "./LibraryChoice";
import { OwnCards } from "./OwnCards";
import { StoryFields } from "./StoryFields";
import { partsWritten } from "./story";
import { Tracks } from "./Tracks";
import "./own.css";

export type Section = "opponent" | "story" | "endings" | "tracks" | "cards";

interface Part {
  id: Section;
  label: string;
  icon: LucideIcon;
  /** How many things she has put in it. */
  held: number;
  fields: ComponentChildren;
}

interface OwnPanelProps {
  draft: Draft;
  /** The game's own fields for whatever the crew is up against. */
  opponent: Pick<Part, "label" | "held" | "fields">;
}

/** All that makes a scene her own, in one row until she opens a part. */
export function OwnPanel({ draft, opponent }: OwnPanelProps) {
  const { setup, change, flaw, section, showSection } = draft;
  const id = useId();
  const body = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    body.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [section]);
  const choosable = useChoosable(setup);
  const joined = choosable.filter(({ joins }) => joins).length;
  const left = choosable.length - joined;
  const every: Part[] = [
    { id: "opponent", icon: Ghost, ...opponent },
    {
      id: "story",
      label: "Story",
      icon: BookOpenText,
      held: partsWritten(setup.story),
      fields: <StoryFields setup={setup} onChange={change} />,
    },
    {
      id: "endings",
      label: "Endings",
      icon: Flag,
      held: setup.story?.endings?.length ?? 0,
      fields: <Endings draft={draft} />,
    },
    {
      id: "tracks",
      label: "Tracks",
      icon: Gauge,
      held: setup.tracks?.length ?? 0,
      fields: <Tracks draft={draft} />,
    },
    {
      id: "cards",
      label: "Cards",
      icon: Layers,
      held: (setup.cards?.length ?? 0) + joined,
      fields: (
        <>
          <OwnCards draft={draft} />
          <LibraryChoice setup={setup} onChange={change} />
        </>
      ),
    },
  ];
  const parts = every.filter((part) => part.id !== "cards" || setupParts(setup).ownKinds.length > 0);
  const open = parts.find((part) => part.id === section);

  const switches = parts.map(({ id: each, label, icon, held }) => {
    const flawed = flaw?.section === each;
    const Icon = flawed ? TriangleAlert : icon;
    return (
      <button
        key={each}
        type="button"
        class="chip gm-own-switch"
        data-flawed={flawed}
        aria-expanded={each === section}
        aria-controls={each === section ? id : undefined}
        // Closing a part would drop an upload that is under way, or a number that is out of range.
        onClick={() => isSound(body.current) && showSection(each === section ? null : each)}
      >
        <Icon size={15} aria-hidden="true" />
        {label} {held > 0 && <span class="chip-detail figure">{held}</span>}
        {flawed && <span class="visually-hidden"> needs attention</span>}
      </button>
    );
  });

  return (
    <Panel
      class="gm-setup-wide gm-own"
      title="Make it your own"
      icon={Feather}
      tone="special"
      actions={switches}
    >
      {left > 0 && !open && (
        <p class="muted small">
          {left === 1 ? "1 card in your library stays" : `${left} cards in your library stay`} out of this
          scene, unless ticked under Cards.
        </p>
      )}
      {open && (
        <section key={open.id} id={id} ref={body} class="stack" aria-label={open.label}>
          {open.fields}
        </section>
      )}
    </Panel>
  );
}
