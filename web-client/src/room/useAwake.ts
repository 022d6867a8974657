import { useEffect } from "preact/hooks";

/** Keeps the display on, where the browser allows it: a plain-http page has no wake lock. */
export function useAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go of it whenever the page is hidden.
    function ask() {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    }
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
