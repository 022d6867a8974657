import { FileUp, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useGm } from "../gm/table";
import type { Command, SaveContent, Ship } from "../net/types";
import { Button, Panel, tierName, words } from "../ui";
import { SaveDialog } from "./SaveDialog";
import { SheetImport } from "./SheetImport";
import { ShipFields } from "./ShipFields";
import { Tile } from "./Tile";

interface ShelfProps<T> {
  title: string;
  noun: "enemy" | "ship" | "vehicle";
  crafts: readonly T[];
  blank: T;
  keyOf(craft: T): string;
  summary(craft: T): (string | false)[];
  fields(craft: T, onChange: (craft: T) => void): ComponentChildren;
  content(craft: T): Omit<SaveContent, "type">;
}

interface Editing<T> {
  craft: T;
  /** Its place in the library, unless it is new. */
  key?: string;
  /** The craft, and the keys of the rest of the shelf, when the form was opened. */
  opened: string;
  others: string[];
}

export function CraftShelf<T extends { name: string }>({
  title,
  noun,
  crafts,
  blank,
  keyOf,
  summary,
  fields,
  content,
}: ShelfProps<T>) {
  const [editing, setEditing] = useState<Editing<T> | null>(null);
  const [importing, setImporting] = useState(false);

  function edit(craft: T, key?: string) {
    setEditing({
      craft,
      key,
      opened: JSON.stringify(craft),
      others: crafts.map(keyOf).filter((other) => other !== key),
    });
  }

  /** A ship's or a vehicle's name is its key, so a new name is a new entry. */
  function saving({ craft, key, opened }: Editing<T>): Command[] {
    const save: Command = { type: "save_content", ...content(craft) };
    // If another device has changed the old one meanwhile, both are kept.
    const untouched = crafts.some((other) => JSON.stringify(other) === opened);
    return key && key !== keyOf(craft) && untouched ? [save, { type: "remove_content", key }] : [save];
  }

  const actions = (
    <>
      <Button size="small" variant="quiet" icon={FileUp} onClick={() => setImporting(true)}>
        Import
      </Button>
      <Button size="small" icon={Plus} onClick={() => edit(blank)}>
        New {noun}
      </Button>
    </>
  );
  return (
    <Panel title={title} actions={actions}>
      {crafts.length === 0 && (
        <p class="muted small">Any {noun} that you keep here is one tap away when you set up a scene.</p>
      )}
      {crafts.length > 0 && (
        <ul class="prep-tiles">
          {crafts.map((craft) => (
            <Tile
              key={keyOf(craft)}
              name={craft.name}
              libraryKey={keyOf(craft)}
              onEdit={() => edit(craft, keyOf(craft))}
            >
              <p class="muted">{summary(craft).filter(Boolean).join(" · ")}</p>
            </Tile>
          ))}
        </ul>
      )}
      {editing && (
        <SaveDialog
          title={`${editing.key ? "Change this" : "New"} ${noun}`}
          commands={() => saving(editing)}
          problem={
            editing.others.includes(keyOf(editing.craft)) &&
            `You have another ${noun} of this name. Choose a new one.`
          }
          onClose={() => setEditing(null)}
        >
          {fields(editing.craft, (craft) => setEditing({ ...editing, craft }))}
        </SaveDialog>
      )}
      {importing && (
        <SheetImport side={noun === "enemy" ? "enemy" : "crew"} onClose={() => setImporting(false)} />
      )}
    </Panel>
  );
}

export function ShipShelf() {
  return (
    <CraftShelf<Ship>
      title="Ships"
      noun="ship"
      crafts={useGm().view.library.ships}
      blank={{ name: "", size: "medium", tier: 1 }}
      keyOf={({ name }) => `ship:${name}`}
      summary={({ size, tier, hull_points, shield_points }) => [
        size != null && words(size),
        tier != null && `tier ${tierName(tier)}`,
        `hull ${hull_points}`,
        `shields ${shield_points}`,
      ]}
      fields={(ship, onChange) => <ShipFields ship={ship} onChange={onChange} />}
      content={(ship) => ({ ships: [ship] })}
    />
  );
}
