import { Hand } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Name } from "../ui/Name";

export function RealDice() {
  return (
    <span class="real-dice">
      <Hand aria-hidden="true" />
      <span>Real dice</span>
    </span>
  );
}

/** One part of a sum, over the name of its source. */
export function Term({
  source,
  class: extra = "",
  children,
}: {
  source: string;
  class?: string;
  children: ComponentChildren;
}) {
  return (
    <span class={`term ${extra}`}>
      <span class="term-amount figure">{children} </span>
      <span class="term-source">
        <Name>{source}</Name>{" "}
      </span>
    </span>
  );
}
