import { Check, Lock } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { toast } from "./toast";
import "./chips.css";

export interface Choice<T> {
  value: T;
  label: ComponentChildren;
  /** A figure after the label, such as a bonus or a chance. */
  detail?: ComponentChildren;
  /** Why it cannot be picked. A tap shows the reason. */
  barred?: string | null;
}

interface ChipsProps<T> {
  label: string;
  hideLabel?: boolean;
  options: readonly Choice<T>[];
  /** The picked value, or all of them where several may be picked. */
  value: T | readonly T[] | null | undefined;
  onPick(value: T): void;
}

export function Chips<T>({ label, hideLabel, options, value, onPick }: ChipsProps<T>) {
  const picked: readonly unknown[] = Array.isArray(value) ? value : [value];
  return (
    <fieldset class="chips">
      <legend class={hideLabel ? "visually-hidden" : "eyebrow"}>{label}</legend>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          class="chip"
          aria-pressed={picked.includes(option.value)}
          aria-disabled={Boolean(option.barred)}
          title={option.barred ?? undefined}
          onClick={() => (option.barred ? toast(option.barred) : onPick(option.value))}
        >
          {picked.includes(option.value) && <Check size={14} aria-hidden="true" />}
          {option.barred && <Lock size={14} aria-hidden="true" />}
          <span class="chip-label">{option.label}</span>
          {option.detail != null && <span class="chip-detail figure"> {option.detail}</span>}
        </button>
      ))}
    </fieldset>
  );
}
