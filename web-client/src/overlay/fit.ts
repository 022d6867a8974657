import { useLayoutEffect, useRef } from "preact/hooks";

const SIZES = [1, 0.95, 0.9, 0.85, 0.8, 0.72, 0.64, 0.56, 0.5];

/** Nobody can scroll an overlay, so it shrinks until its last child fits. It does so through `--fit`. */
export function useFit() {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    function fit() {
      const content = box.current?.lastElementChild;
      for (const size of SIZES) {
        box.current?.style.setProperty("--fit", `${size}`);
        if (!content || content.scrollHeight <= content.clientHeight + 1) return;
      }
    }
    fit();
    void document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  return box;
}
