import { useLayoutEffect, useRef } from "preact/hooks";

const STEPS = 10;

/** Lowers a box's `--room` from 1 toward 0 until its words fit. Its styles say what gives way. */
export function useFitted<Box extends HTMLElement>(content: unknown) {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    function fit() {
      const box = ref.current;
      for (let step = STEPS; box && step >= 0; step--) {
        box.style.setProperty("--room", `${step / STEPS}`);
        if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) break;
      }
    }
    fit();
    void document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, [content]);
  return ref;
}
