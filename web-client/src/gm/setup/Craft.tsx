import { FileUp, RotateCcw } from "lucide-preact";
import type { ComponentProps } from "preact";
import { SheetImport } from "../../prep/SheetImport";
import { Button, Chips, Name, Toggle } from "../../ui";
import { Opener } from "../controls/Key";
import type { Refit } from "./refit";

export interface CraftEditorProps<C> {
  craft: C;
  /** The ready one that it was made from, if it does not have that one's name. */
  model?: string;
  refit: Refit;
  /** Another craft in its place. */
  onPick(craft: C): void;
  onChange(craft: C): void;
}

export function ImportButton(callbacks: Omit<ComponentProps<typeof SheetImport>, "onClose">) {
  return (
    <Opener
      size="small"
      variant="quiet"
      icon={FileUp}
      opens={(close) => <SheetImport {...callbacks} onClose={close} />}
    >
      Import
    </Opener>
  );
}

/** The craft to choose from, one tap each. */
export function CraftChips<T extends { name: string }>(props: {
  label: string;
  crafts: readonly T[];
  name: string;
  onPick(craft: T): void;
}) {
  const { label, crafts, name, onPick } = props;
  if (crafts.length === 0) return null;
  const options = crafts.map((craft) => ({ value: craft, label: <Name>{craft.name}</Name> }));
  const current = crafts.find((craft) => craft.name === name);
  return <Chips label={label} hideLabel options={options} value={current} onPick={onPick} />;
}

interface DifferenceProps<T> {
  name: string;
  /** The library's craft. */
  shelf: readonly T[];
  refit: Refit;
  onRevert(craft: T): void;
}

/** Shown when the scene's craft is not as the library has it. */
export function Difference<T extends { name: string }>({ name, shelf, refit, onRevert }: DifferenceProps<T>) {
  const kept = shelf.find((craft) => craft.name === name);
  if (!kept || !refit.differing) return null;
  return (
    <div class="row spread">
      <Toggle
        label={
          <>
            Update <Name>{name}</Name> in my library
          </>
        }
        hint={
          refit.wanted
            ? "If you start now, these numbers are saved there too."
            : "It has other numbers there. These are for this scene only."
        }
        checked={refit.wanted}
        onChange={refit.want}
      />
      <Button size="small" variant="quiet" icon={RotateCcw} onClick={() => onRevert(kept)}>
        Use the library’s
      </Button>
    </div>
  );
}

/** The last scene's craft, as the library has it now: she may have changed it there since. */
export function latestCraft<T extends { name: string }>(
  kept: readonly T[],
  used: T | null | undefined,
): T | undefined {
  return kept.find(({ name }) => name === used?.name) ?? used ?? kept.at(-1);
}

export function lackOfNames(crafts: readonly { name: string }[]): string | null {
  return crafts.every(({ name }) => name.trim()) ? null : "Give every craft a name.";
}
