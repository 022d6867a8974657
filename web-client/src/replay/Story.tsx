import type { JournalEntry } from "../net/protocol";
import "./theatre.css";

const SHOWN = 30;

/** The latest journal lines, newest first, in a size that follows the scene's. Rolls stand out. */
export function Story({ entries }: { entries: readonly Omit<JournalEntry, "at">[] }) {
  const told = entries
    .filter((entry) => entry.lines.length > 0)
    .slice(-SHOWN)
    .reverse();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ol class="story" aria-label="Journal" tabIndex={0}>
      {told.map(({ seq, lines, undone, tone }) => {
        const Line = undone ? "s" : "span";
        return (
          <li key={seq} class={tone === "plain" || undone ? undefined : `story-roll tone-${tone}`}>
            {undone && <span class="caption">Undone</span>}
            {lines.map((line, index) => (
              <p key={index}>
                <Line>{line}</Line>
              </p>
            ))}
          </li>
        );
      })}
    </ol>
  );
}
