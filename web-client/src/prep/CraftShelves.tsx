import { FileUp, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useGm } from "../gm/table";
import type { Enemy, SaveContent, Ship, Vehicle } from "../net/types";
import { Button, Notice, Panel, words } from "../ui";
import { EnemyFields } from "./EnemyFields";
import { freshId } from "./ids";
import { SaveDialog } from "./SaveDialog";
import { SheetImport } from "./SheetImport";
import { ShipFields } from "./ShipFields";
import { tierName } from "./TierSelect";
import { Tile } from "./Tile";
import { VehicleFields } from "./VehicleFields";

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

function Shelf<T extends { name: string }>({
  title,
  noun,
  crafts,
  blank,
  keyOf,
  summary,
  fields,
  content,
}: ShelfProps<T>) {
  const { send } = useGm();
  const [editing, setEditing] = useState<{ craft: T; key?: string } | null>(null);
  const [importing, setImporting] = useState(false);
  const actions = (
    <>
      <Button size="small" variant="quiet" icon={FileUp} onClick={() => setImporting(true)}>
        Import
      </Button>
      <Button size="small" icon={Plus} onClick={() => setEditing({ craft: blank })}>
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
              onEdit={() => setEditing({ craft, key: keyOf(craft) })}
            >
              <p class="muted">{summary(craft).filter(Boolean).join(" · ")}</p>
            </Tile>
          ))}
        </ul>
      )}
      {editing && (
        <SaveDialog
          title={`${editing.key ? "Change this" : "New"} ${noun}`}
          command={() => ({ type: "save_content", ...content(editing.craft) })}
          // A ship's or a vehicle's name is its key, so a new name is a new entry.
          onSaved={() =>
            editing.key &&
            editing.key !== keyOf(editing.craft) &&
            send({ type: "remove_content", key: editing.key })
          }
          onClose={() => setEditing(null)}
        >
          {fields(editing.craft, (craft) => setEditing({ ...editing, craft }))}
          {crafts.some((other) => keyOf(other) === keyOf(editing.craft) && keyOf(other) !== editing.key) && (
            <Notice tone="warn">You already have a {noun} of this name. Saving replaces it.</Notice>
          )}
        </SaveDialog>
      )}
      {importing && (
        <SheetImport side={noun === "enemy" ? "enemy" : "crew"} onClose={() => setImporting(false)} />
      )}
    </Panel>
  );
}

export function EnemyShelf() {
  const { enemies } = useGm().view.library;
  const taken = enemies.map(({ id }) => id);
  return (
    <Shelf<Enemy>
      title="Enemies"
      noun="enemy"
      crafts={enemies}
      blank={{ id: "", name: "", tier: 1 }}
      keyOf={({ id }) => `enemy:${id}`}
      summary={({ tier, hp, threshold }) => [`Tier ${tierName(tier)}`, `${hp} HP`, `threshold ${threshold}`]}
      fields={(enemy, onChange) => <EnemyFields enemy={enemy} onChange={onChange} />}
      content={(enemy) => ({ enemies: [{ ...enemy, id: enemy.id || freshId(enemy.name, "enemy", taken) }] })}
    />
  );
}

export function ShipShelf() {
  return (
    <Shelf<Ship>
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

export function VehicleShelf() {
  return (
    <Shelf<Vehicle>
      title="Vehicles"
      noun="vehicle"
      crafts={useGm().view.library.vehicles}
      blank={{ name: "", sdp: 50 }}
      keyOf={({ name }) => `vehicle:${name}`}
      summary={({ sdp, sp }) => [`${sdp} SDP`, `SP ${sp}`]}
      fields={(vehicle, onChange) => <VehicleFields vehicle={vehicle} onChange={onChange} />}
      content={(vehicle) => ({ vehicles: [vehicle] })}
    />
  );
}
