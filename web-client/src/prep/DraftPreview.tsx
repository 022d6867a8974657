import { Car, ChevronDown, Crosshair, Rocket, Trash2, UserRound } from "lucide-preact";
import { rulesOfFile } from "../games/play";
import type { Character, Enemy, Ship, Vehicle } from "../net/types";
import { Badge, Button, Chips, count, Name, Notice, Select } from "../ui";
import { CharacterFields } from "./CharacterFields";
import { changesOf, keptOf } from "./changes";
import { type Draft, handleOf, labelOf, type Plan, type Thing } from "./drafts";
import { EnemyFields } from "./EnemyFields";
import { combined, editsBetween } from "./edits";
import { ShipFields } from "./ShipFields";
import { VehicleFields } from "./VehicleFields";
import "./draft.css";

const ICONS = { character: UserRound, ship: Rocket, enemy: Crosshair, vehicle: Car };
const SIDES = [
  { value: "ship", label: "The crew's ship" },
  { value: "enemy", label: "An enemy" },
] as const;

interface PreviewProps {
  plan: Plan;
  /** What this seat has of the same kind, and may update. */
  candidates: readonly Thing[];
  notes: string[];
  open: boolean;
  /** Null leaves the draft out of the import. */
  onChange(draft: Draft | null): void;
}

export function DraftPreview({ plan, candidates, notes, open, onChange }: PreviewProps) {
  const { draft, before, after } = plan;
  const Icon = ICONS[draft.kind];
  const updates = candidates.map((held) => ({
    value: handleOf(held),
    label: `An update of ${labelOf(held)}`,
  }));
  const kept = keptOf(plan);
  const namesake = candidates.find(({ name }) => name === plan.reading.whole.name);
  return (
    // A browser cannot point at a wrong field inside a closed preview.
    <details class="prep-draft" open={open} onInvalidCapture={(event) => (event.currentTarget.open = true)}>
      <summary>
        <span class="row prep-draft-head">
          <Icon size={20} aria-hidden="true" />
          <span class="grow figure">
            <Name>{after.name}</Name>
          </span>
          {notes.length > 0 && <Badge tone="warn">{count(notes.length, "note")}</Badge>}
          <Badge tone="accent">{before ? "Update" : `New ${draft.kind}`}</Badge>
          <ChevronDown class="prep-chevron" size={18} aria-hidden="true" />
        </span>
        {before && <Changes plan={plan} name={labelOf(before)} />}
        {!before && namesake && (
          <span class="prep-changes small muted">
            <span>
              Not an update of your <Name>{labelOf(namesake)}</Name>, but a second {draft.kind}.
            </span>
          </span>
        )}
      </summary>
      <div class="stack">
        {draft.readings.length > 1 && (
          <Chips
            label="Side"
            options={SIDES}
            value={draft.kind}
            onPick={(kind) =>
              kind !== draft.kind && onChange({ ...draft, kind, updates: undefined, typed: {} })
            }
          />
        )}
        {updates.length > 0 && (
          <Select<string | null>
            label="Import as"
            hint={kept.length > 0 && `Not from the file, and kept: ${kept.join(" · ")}`}
            options={[{ value: null, label: `A new ${draft.kind}` }, ...updates]}
            value={before ? handleOf(before) : null}
            onChange={(handle) => onChange({ ...draft, updates: handle })}
          />
        )}
        {notes.length > 0 && (
          <Notice tone="warn">
            <ul class="stack tight">
              {notes.map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          </Notice>
        )}
        <DraftFields
          plan={plan}
          onChange={(next) => onChange({ ...draft, typed: combined(draft.typed, editsBetween(after, next)) })}
        />
        <div class="row">
          <Button variant="quiet" icon={Trash2} onClick={() => onChange(null)}>
            Leave this out
          </Button>
        </div>
      </div>
    </details>
  );
}

/** In the summary, so that it is read even if the preview is never opened. */
function Changes({ plan, name }: { plan: Plan; name: string }) {
  const changes = changesOf(plan);
  return (
    <span class="prep-changes small">
      <span class="muted">
        {changes.length > 0 ? "Changes to " : "Nothing changes for "}
        <Name>{name}</Name>
        {changes.length > 0 ? ":" : "."}
      </span>{" "}
      {changes.map(({ label, was, now }) => (
        <span key={label} class="prep-change">
          {label} <Name>{was}</Name> →{" "}
          <strong>
            <Name>{now}</Name>
          </strong>{" "}
        </span>
      ))}
    </span>
  );
}

function DraftFields({ plan, onChange }: { plan: Plan; onChange(thing: Thing): void }) {
  const { draft, reading, before, after } = plan;
  switch (draft.kind) {
    case "vehicle":
      return <VehicleFields vehicle={after as Vehicle} onChange={onChange} />;
    case "ship":
      return <ShipFields ship={after as Ship} onChange={onChange} />;
    case "enemy":
      return <EnemyFields enemy={after as Enemy} onChange={onChange} />;
    case "character":
      return (
        <CharacterFields
          character={after as Character}
          before={before as Character | undefined}
          rules={rulesOfFile(Object.keys(reading.stated))}
          onChange={onChange}
        />
      );
  }
}
