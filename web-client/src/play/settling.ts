import { useLayoutEffect, useState } from "preact/hooks";

const SETTLING_MS = 300;

/**
 * Someone else's move can bring new controls under a thumb that is already coming down. For a moment after
 * `name` changes, this gives the class under which they take no tap.
 */
export function useSettling(name: string): string {
  const [settled, setSettled] = useState<string | null>(null);
  useLayoutEffect(() => {
    setSettled(null);
    const timer = setTimeout(() => setSettled(name), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [name]);
  return settled === name ? "" : "play-settling";
}
