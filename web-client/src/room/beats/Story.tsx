import type { Passage } from "../../net/protocol";
import { Picture } from "../../pictures/Picture";
import { Prose } from "../../scene/Prose";
import { Name } from "../../ui/Name";
import "./story.css";

/** A text up to this long is set large. */
const SHORT = 220;

/** What the GM reads aloud or holds up. */
export function Story({ label, passage: { title, text, picture } }: { label: string; passage: Passage }) {
  const shape = [
    picture ? "tale-pictured" : "",
    text ? "" : "tale-wordless",
    (text?.length ?? 0) <= SHORT ? "tale-short" : "",
  ];
  return (
    <div class={`tale tone-accent ${shape.join(" ")}`}>
      {picture ? <Picture id={picture} alt="" class="tale-glow" /> : <div class="room-rays" />}
      <Picture id={picture} alt={title ?? "The GM's picture"} class="tale-picture" />
      {(title || text) && (
        <div class="tale-words">
          <p class="room-tag">{label}</p>
          {title && (
            <h2>
              <Name>{title}</Name>
            </h2>
          )}
          {text && <Prose>{text}</Prose>}
        </div>
      )}
    </div>
  );
}
