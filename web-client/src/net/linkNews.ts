import { type LinkState, RECONNECTING } from "./link";
import type { Command } from "./types";

function describe(waiting: readonly Command[]): string {
  const last = waiting.at(-1);
  if (last && "dice" in last && last.dice) return `Your roll of ${last.dice.join(", ")} is`;
  if (waiting.length > 1) return `Your last ${waiting.length} taps are`;
  return last?.type === "roll" || last?.type === "assist" ? "Your roll is" : "Your last tap is";
}

/** The state of the link, with what that means for the taps that wait on it. */
export function linkNews(link: LinkState, waiting: readonly Command[]): LinkState {
  if (link.state === "closed" || link.state === "connecting") return link;
  if (waiting.length === 0) {
    // Any other cause may be a restored backup, which does lose what came after it.
    return link === RECONNECTING ? { ...link, message: `${link.message} Nothing is lost.` } : link;
  }
  if (link.state === "live") return { state: "slow", message: `${describe(waiting)} waiting for the table…` };
  return {
    ...link,
    message: `${link.message} ${describe(waiting)} waiting, and will count unless play moves on.`,
  };
}
