import { Maximize } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../ui";
import { toggleFullScreen } from "../ui/fullScreen";

const REST_MS = 3000;
const STIRRINGS = ["pointermove", "pointerdown", "keydown"];

/** Whether the pointer and the keys have been left alone for a while. */
export function useResting(): boolean {
  const [resting, setResting] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    function stir() {
      setResting(false);
      clearTimeout(timer);
      timer = setTimeout(() => setResting(true), REST_MS);
    }
    stir();
    for (const name of STIRRINGS) addEventListener(name, stir);
    return () => {
      clearTimeout(timer);
      for (const name of STIRRINGS) removeEventListener(name, stir);
    };
  }, []);
  return resting;
}

export function Controls({ children }: { children?: ComponentChildren }) {
  return (
    <div class="room-controls">
      {children}
      {document.fullscreenEnabled && (
        <IconButton icon={Maximize} label="Full screen" onClick={toggleFullScreen} />
      )}
    </div>
  );
}
