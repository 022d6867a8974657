import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

/** The title of an adventure that this page has loaded and not yet pointed out. */
export const justLoaded = signal<string | null>(null);

/** For an adventure's heading, which takes the focus and comes into view when that has just been loaded. */
export function useArrival(title: string | null) {
  const heading = useRef<HTMLHeadingElement>(null);
  const arrived = title !== null && justLoaded.value === title;
  useEffect(() => {
    if (!arrived) return;
    justLoaded.value = null;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: "center" });
  }, [arrived]);
  return heading;
}
