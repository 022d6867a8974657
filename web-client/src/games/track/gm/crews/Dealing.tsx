import { GripVertical } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SheetView } from "../../../../net/types";
import { CrewMark } from "../../../../scene/CrewMark";
import { Chips, Dialog, Name } from "../../../../ui";
import type { Entry } from "../../../setup";

const DRAGGED = "application/x-ionwake-character";

/** A character to drag to a crew, or to tap for the list of crews. */
export function Counter({ sheet, onTap }: { sheet: SheetView; onTap(character: string): void }) {
  return (
    <button
      type="button"
      class="chip lineup-counter"
      aria-haspopup="dialog"
      aria-label={`Move ${sheet.label}`}
      data-character={sheet.id}
      onClick={() => onTap(sheet.id)}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Firefox drags no button, and this one does the same by a tap */}
      <span draggable onDragStart={(event) => event.dataTransfer?.setData(DRAGGED, sheet.id)}>
        <GripVertical size={14} aria-hidden="true" />
        <Name clip>{sheet.label}</Name>
      </span>
    </button>
  );
}

interface DropZoneProps {
  label: string;
  class: string;
  onDrop(character: string): void;
  children: ComponentChildren;
}

export function DropZone({ label, class: look, onDrop, children }: DropZoneProps) {
  const [over, setOver] = useState(false);
  function hover(event: DragEvent) {
    if (!event.dataTransfer?.types.includes(DRAGGED)) return;
    event.preventDefault();
    setOver(true);
  }
  function drop(event: DragEvent) {
    const character = event.dataTransfer?.getData(DRAGGED);
    if (!character) return;
    event.preventDefault();
    setOver(false);
    onDrop(character);
  }
  return (
    <fieldset
      class={over ? `${look} lineup-dropping` : look}
      aria-label={label}
      onDragEnter={hover}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      {children}
    </fieldset>
  );
}

interface MoveProps {
  sheet: SheetView;
  crews: readonly Entry[];
  onMove(to: string | null): void;
  onClose(): void;
}

export function MoveDialog({ sheet, crews, onMove, onClose }: MoveProps) {
  const options = crews.map(({ id, craft, members }, index) => ({
    value: id,
    label: (
      <>
        <CrewMark crew={{ number: index + 1, craft: craft.name }} /> <Name clip>{craft.name}</Name>
      </>
    ),
    detail: `${members.length} aboard`,
  }));
  return (
    <Dialog
      title={
        <>
          A crew for <Name>{sheet.label}</Name>
        </>
      }
      onClose={onClose}
    >
      <div class="lineup-choice">
        <Chips<string | null>
          label="Crew"
          hideLabel
          options={[...options, { value: null, label: "Picks a crew on joining" }]}
          value={crews.find(({ members }) => members.includes(sheet.id))?.id ?? null}
          onPick={onMove}
        />
      </div>
    </Dialog>
  );
}
