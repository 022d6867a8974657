import { ChevronDown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** Fields that most people leave alone. `open` is only how it starts. */
export function Fold(props: { title: string; open?: boolean; children: ComponentChildren }) {
  const [open] = useState(props.open);
  return (
    <details class="prep-fold" open={open}>
      <summary class="row eyebrow">
        <ChevronDown class="prep-chevron" size={16} aria-hidden="true" />
        {props.title}
      </summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}
