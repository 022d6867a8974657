import type { ComponentChildren } from "preact";
import { useFitted } from "../beats/useFitted";

const MOST_IN_A_COLUMN = 6;

/** A ranking, as large as fits. */
export function Board({ rows, children }: { rows: number; children: ComponentChildren }) {
  const long = rows > MOST_IN_A_COLUMN;
  return (
    <div class={long ? "board board-long" : "board"} ref={useFitted<HTMLDivElement>(children)}>
      {children}
    </div>
  );
}
