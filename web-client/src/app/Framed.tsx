import { ExternalLink } from "lucide-preact";
import { Empty, LinkButton } from "../ui";
import { Page } from "./Page";

/** A site that may frame the players' pages could still trick a GM into a click, so hers stay out of frames. */
export const isFramed = window !== top;

export function NotInFrames({ href }: { href: string }) {
  return (
    <Page title="Open in a tab">
      <Empty
        icon={ExternalLink}
        title="This page needs a tab of its own"
        action={
          <LinkButton href={href} target="_blank">
            Open it
          </LinkButton>
        }
      >
        Only the players’ and spectators’ pages run inside another site.
      </Empty>
    </Page>
  );
}
