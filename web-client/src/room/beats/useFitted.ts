import { useLayoutEffect, useRef } from "preact/hooks";

const STEPS = 10;

function shrink(box: HTMLElement): boolean {
  for (let step = STEPS; step >= 0; step--) {
    box.style.setProperty("--room", `${step / STEPS}`);
    if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) return true;
  }
  return false;
}

/** Lowers a box's `--room` from 1 toward 0 until its words fit. Its styles say what gives way.
 * A name breaks within a word only when nothing else is left. */
export function useFitted<Box extends HTMLElement>(content: unknown) {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    function fit() {
      const box = ref.current;
      if (!box) return;
      box.toggleAttribute("data-whole-words", true);
      if (shrink(box)) return;
      box.removeAttribute("data-whole-words");
      shrink(box);
    }
    fit();
    void document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, [content]);
  return ref;
}
