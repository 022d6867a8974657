import type { ComponentChildren } from "preact";
import type { ShowingView } from "../net/protocol";
import { Picture } from "../pictures/Picture";
import { Name } from "../ui/Name";
import { Prose } from "./Prose";
import "./passage.css";
import "./shown.css";

/** What the GM shows the table, as a piece of a screen that is there to be watched. */
export function Shown({ showing, actions }: { showing: ShowingView; actions?: ComponentChildren }) {
  const { title, text, picture } = showing;
  return (
    <section
      class={`shown ${text ? "" : "shown-wordless"} ${actions ? "shown-closable" : ""}`}
      aria-label="From the GM"
    >
      {picture && (
        <div class="shown-picture">
          <Picture id={picture} alt={title ?? "The GM's picture"} />
        </div>
      )}
      {(title || text) && (
        <div class="shown-words">
          {title && (
            <p class="shown-title figure">
              <Name>{title}</Name>
            </p>
          )}
          {text && <Prose>{text}</Prose>}
        </div>
      )}
      {actions}
    </section>
  );
}
