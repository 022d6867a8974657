import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Tap } from "./Tap";

/** One thing that is in play, which explains itself on a tap. */
export function Token(props: {
  icon: LucideIcon;
  tone: string;
  title: string;
  text: ComponentChildren;
  children: ComponentChildren;
}) {
  const { icon: Icon, tone, title, text, children } = props;
  return (
    <li>
      <Tap class={`token tone-${tone}`} title={title} text={text}>
        <Icon aria-hidden="true" />
        <span>{children}</span>
      </Tap>
    </li>
  );
}
