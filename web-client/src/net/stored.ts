import { effect, type Signal, signal } from "@preact/signals";

/** A signal kept in the browser's storage. Where storage is blocked or full, it lasts as long as the page. */
export function stored<T>(
  name: string,
  initial: T,
  area: "localStorage" | "sessionStorage" = "localStorage",
) {
  const key = `ionwake.${name}`;
  const read = (): T => {
    try {
      return JSON.parse(window[area].getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  };
  const value: Signal<T> = signal(read());
  let heard: T | undefined;
  effect(() => {
    // Writing back what another tab wrote could land on top of that tab's next keystroke.
    if (heard !== undefined && value.value === heard) return;
    heard = undefined;
    const text = JSON.stringify(value.value);
    try {
      window[area].setItem(key, text);
    } catch {
      // The signal still holds it.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    heard = read();
    value.value = heard;
  });
  return value;
}

/** Whether what is stored outlasts the page. */
export const storageWorks = (() => {
  try {
    localStorage.setItem("ionwake.probe", "x".repeat(1000));
    localStorage.removeItem("ionwake.probe");
    return true;
  } catch {
    return false;
  }
})();
