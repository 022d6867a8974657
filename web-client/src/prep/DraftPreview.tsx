import { Car, ChevronDown, Rocket, Trash2, UserRound } from "lucide-preact";
import type { SheetView } from "../net/types";
import { Badge, Button, Chips, count, Name, Notice, Select } from "../ui";
import { CharacterFields } from "./CharacterFields";
import { type Draft, nameOf } from "./drafts";
import { EnemyFields } from "./EnemyFields";
import { ShipFields } from "./ShipFields";
import { VehicleFields } from "./VehicleFields";

const ICONS = { character: UserRound, ship: Rocket, vehicle: Car };
const SIDES = [
  { value: "crew", label: "The crew's ship" },
  { value: "enemy", label: "An enemy" },
] as const;

interface FieldsProps {
  draft: Draft;
  /** The characters that this seat may replace. */
  candidates: readonly SheetView[];
  /** Null leaves the draft out of the import. */
  onChange(draft: Draft | null): void;
}

export function DraftPreview({ notes, open, ...fields }: FieldsProps & { notes: string[]; open: boolean }) {
  const { draft, onChange } = fields;
  const Icon = ICONS[draft.kind];
  return (
    // A browser cannot point at a wrong field inside a closed preview.
    <details class="prep-draft" open={open} onInvalidCapture={(event) => (event.currentTarget.open = true)}>
      <summary class="row">
        <Icon size={20} aria-hidden="true" />
        <span class="grow figure">
          <Name>{nameOf(draft)}</Name>
        </span>
        {notes.length > 0 && <Badge tone="warn">{count(notes.length, "note")}</Badge>}
        <Badge tone="accent">{fateOf(draft)}</Badge>
        <ChevronDown class="prep-chevron" size={18} aria-hidden="true" />
      </summary>
      <div class="stack">
        {notes.length > 0 && (
          <Notice tone="warn">
            <ul class="stack tight">
              {notes.map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          </Notice>
        )}
        <DraftFields {...fields} />
        <div class="row">
          <Button variant="quiet" icon={Trash2} onClick={() => onChange(null)}>
            Leave this out
          </Button>
        </div>
      </div>
    </details>
  );
}

function fateOf(draft: Draft): string {
  if (draft.kind === "character") return draft.updates ? "Update" : "New";
  if (draft.kind === "ship") return draft.side === "crew" ? "Ship" : "Enemy";
  return "Vehicle";
}

function DraftFields({ draft, candidates, onChange }: FieldsProps) {
  if (draft.kind === "vehicle") {
    return <VehicleFields vehicle={draft.vehicle} onChange={(vehicle) => onChange({ ...draft, vehicle })} />;
  }
  if (draft.kind === "ship") {
    return (
      <>
        <Chips
          label="Import as"
          options={SIDES}
          value={draft.side}
          onPick={(side) => onChange({ ...draft, side })}
        />
        {draft.side === "crew" ? (
          <ShipFields ship={draft.ship} onChange={(ship) => onChange({ ...draft, ship })} />
        ) : (
          <EnemyFields enemy={draft.enemy} onChange={(enemy) => onChange({ ...draft, enemy })} />
        )}
      </>
    );
  }
  const updates = candidates.map(({ id, name }) => ({ value: id, label: `An update of ${name}` }));
  return (
    <>
      {updates.length > 0 && (
        <Select<string | null>
          label="Import as"
          options={[{ value: null, label: "A new character" }, ...updates]}
          value={draft.updates}
          onChange={(id) => onChange({ ...draft, updates: id })}
        />
      )}
      <CharacterFields
        character={draft.character}
        before={candidates.find(({ id }) => id === draft.updates)}
        onChange={(character) => onChange({ ...draft, character })}
      />
    </>
  );
}
