import { FileUp, ImagePlus, Pencil, UserMinus, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { poolsOf, rulesOf } from "../games/play";
import { useTable } from "../net/context";
import type { PlayerView, SheetView } from "../net/types";
import { Button, Dialog, Explain, Name, signed } from "../ui";
import { CharacterEditor } from "./CharacterEditor";
import { Face } from "./Face";
import { SheetImport } from "./lazySheetImport";
import { Roster } from "./Roster";
import { bestSkills, skillName } from "./skills";

/** A player's own character: its numbers, and the ways to change it. */
export function Sheet({ view, sheet }: { view: PlayerView; sheet: SheetView }) {
  const table = useTable();
  const [open, setOpen] = useState<"editor" | "import" | "roster" | null>(null);
  const close = () => setOpen(null);
  const level = {
    name: "Level",
    value: `${sheet.level}`,
    text: "The crew's levels suggest how hard a scene should be. Level adds nothing to the totals below.",
  };
  const pools = poolsOf(sheet, view.encounter?.kind).map(({ name, left, of, text }) => ({
    name,
    value: `${left}/${of}`,
    text,
  }));
  const figures = rulesOf(sheet).levels ? [level, ...pools] : pools;

  return (
    <>
      <div class="play-sheet-head">
        <button
          type="button"
          class="play-portrait"
          aria-label={sheet.picture ? "Change the portrait" : "Add a portrait"}
          onClick={() => setOpen("editor")}
        >
          <Face sheet={sheet} icon={ImagePlus} />
        </button>
        <h2 class="grow">
          <Name>{sheet.label}</Name>
        </h2>
        <Button size="small" icon={Pencil} onClick={() => setOpen("editor")}>
          Edit
        </Button>
      </div>
      <div class="play-figures">
        {figures.map(({ name, value, text }) => (
          <Explain key={name} title={name} text={text} class="play-figure">
            <span class="eyebrow">{name}</span> <span class="figure">{value}</span>
          </Explain>
        ))}
      </div>
      <dl class="play-skills small">
        {bestSkills(sheet.skills).map(([skill, total]) => (
          <div key={skill}>
            <dt>{skillName(skill)}</dt>
            <dd class="figure">{signed(total)}</dd>
          </div>
        ))}
      </dl>
      <p class="muted small">
        Each number is added to the die. A skill that is not listed counts as +0, unless it needs training.
      </p>
      <div class="row">
        <Button size="small" icon={FileUp} onClick={() => setOpen("import")}>
          Import a level-up
        </Button>
        <Button size="small" icon={UserPlus} onClick={() => setOpen("roster")}>
          Play another too
        </Button>
        <Button
          size="small"
          icon={UserMinus}
          onClick={() => table.send({ type: "assign_character", character: sheet.id, player: null })}
        >
          Release
        </Button>
      </div>
      {open === "editor" && <CharacterEditor character={sheet} onClose={close} />}
      {open === "import" && <SheetImport character={sheet.id} onClose={close} />}
      {open === "roster" && (
        <Dialog title="Another character" onClose={close}>
          <Roster view={view} onHeld={close} />
        </Dialog>
      )}
    </>
  );
}
