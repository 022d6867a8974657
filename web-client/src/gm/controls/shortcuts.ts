import { useContext, useLayoutEffect } from "preact/hooks";
import { stored } from "../../net/stored";
import { bareKey } from "../../ui/keys";
import { Unsteady } from "./Steady";

export const SHORTCUTS = {
  N: "Take the next step: the bright button",
  O: "Choose an obstacle, or the tactics",
  "1–9":
    "Act for that member of the crew. Tab and Enter pick the move. With the dice pad open, digits are the die",
  R: "Roll for the one you are acting for",
  P: "Pass the obstacle or the action",
  Z: "Undo",
  Y: "Redo",
  C: "Correct a counter or clear a status",
  M: "Improvise a stunt or an obstacle",
  S: "Show the table a text or a picture",
  I: "Show the invitation",
  "?": "Show this sheet",
} as const;

export type ShortcutWords = Partial<Record<keyof typeof SHORTCUTS, string>>;

/** Those that mean something else in a scene of several crews. */
export const CREW_SHORTCUTS: ShortcutWords = {
  "1–9": "Choose that crew. Tab and Enter pick the move. With the dice pad open, digits are the die",
  R: "Roll for the one you are acting for, or the chosen crew’s damage",
  P: "Pass the obstacle or the action of the chosen crew",
  Z: "Read the last play, and with Enter undo it",
};

export type Shortcut = Exclude<keyof typeof SHORTCUTS, "1–9"> | `${number}`;

/** Single keys get in the way of speech input, so they can be turned off. */
export const shortcutsOn = stored("shortcuts", true);

/** Runs `action` on a key, unless she is typing or a dialog is open. */
export function useShortcut(key: Shortcut | undefined, action: () => void): void {
  const unsteady = useContext(Unsteady);
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      if (bareKey(event) !== key || !shortcutsOn.value || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (!unsteady) action();
    }
    if (!key) return;
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  });
}
