import { useLayoutEffect } from "preact/hooks";
import { currentToast } from "../ui/toast";

/** Someone who tapped or typed this recently is probably about to again. */
const IDLE_MS = 3000;
const TEXT_FIELDS = "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])";

let holds = 0;
let lastTouched = -Infinity;
let typedIn: HTMLInputElement[] = [];

/** While `unfinished`, the page does not reload itself. Dialogs and text fields need not call this. */
export function useHoldReload(unfinished: boolean): void {
  useLayoutEffect(() => {
    if (!unfinished) return;
    holds++;
    return () => void holds--;
  }, [unfinished]);
}

export function watchForUnfinishedWork(): void {
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, noteTouch, true);
  addEventListener("input", noteTyping, true);
}

function noteTouch(): void {
  lastTouched = performance.now();
}

function noteTyping({ target }: Event): void {
  const field = target as HTMLInputElement;
  if (!field.matches(TEXT_FIELDS)) return;
  typedIn = [...typedIn.filter((other) => other.isConnected && other !== field), field];
}

export function wasJustTouched(): boolean {
  return performance.now() - lastTouched < IDLE_MS;
}

/** Whether a reload now would take something from the person, such as a refusal that they have yet to read. */
export function hasUnfinishedWork(): boolean {
  return (
    holds > 0 ||
    currentToast.peek() !== null ||
    document.querySelector("dialog[open]") !== null ||
    typedIn.some((field) => field.isConnected && field.value !== "")
  );
}
