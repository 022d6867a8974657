import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Tone } from "../../ui";

interface NewsProps {
  icon: LucideIcon;
  title: string;
  tone: Tone;
  children: ComponentChildren;
}

/** Something that the GM must hear of, over whatever she has open. */
export function NewsCard({ icon: Icon, title, tone, children }: NewsProps) {
  return (
    <section class={`gm-request stack tight tone-${tone}`} aria-label={title}>
      <p class="gm-request-head">
        <Icon size={18} aria-hidden="true" />
        <b class="grow">{title}</b>
      </p>
      {children}
    </section>
  );
}
