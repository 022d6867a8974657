import { useContext, useEffect, useRef } from "preact/hooks";
import { readingTime } from "./reading";
import { Interactive } from "./Tap";

const LEAST_MS = 5000;

/** Turns the pages of a text that overflows its box, at the pace of reading aloud, and then starts again. */
function useTurning(text: string, turning: boolean) {
  const box = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const element = box.current;
    if (!element || !turning) return;
    let timer: number;
    const wait = () => {
      const characters = (text.length * element.clientHeight) / Math.max(element.scrollHeight, 1);
      timer = setTimeout(turn, Math.max(LEAST_MS, readingTime(characters)));
    };
    const turn = () => {
      const { scrollTop, clientHeight, scrollHeight } = element;
      const line = Number.parseFloat(getComputedStyle(element).lineHeight);
      const page = Math.max(1, Math.floor((clientHeight + 1) / line));
      const atEnd = scrollTop + clientHeight >= scrollHeight - 2;
      element.scrollTop = atEnd ? 0 : (Math.round(scrollTop / line) + page) * line;
      wait();
    };
    wait();
    return () => clearTimeout(timer);
  }, [text, turning]);
  return box;
}

/** The GM's text, in a box of at most `--lines` lines. Where nobody can scroll it, it turns its own pages. */
export function Prose({ children: text }: { children: string }) {
  const interactive = useContext(Interactive);
  return (
    <p
      key={text}
      ref={useTurning(text, !interactive)}
      class="prose"
      dir="auto"
      tabIndex={interactive ? 0 : undefined}
    >
      {text}
    </p>
  );
}
