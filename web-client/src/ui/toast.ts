import { signal } from "@preact/signals";
import type { Tone } from "./Panel";

const SHOWN_MS = 6000;

export const currentToast = signal<{ text: string; tone: Tone } | null>(null);

/** A modal hides the rest of the page from touch and from screen readers, so the top one shows the toast. */
export const openDialogs = signal<string[]>([]);

let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a short message and reads it out. A new one replaces the last. */
export function toast(text: string, tone: Tone = "accent"): void {
  currentToast.value = { text, tone };
  clearTimeout(timer);
  timer = setTimeout(() => {
    currentToast.value = null;
  }, SHOWN_MS);
}

export function toastError(error: unknown): void {
  toast(messageOf(error), "bad");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
