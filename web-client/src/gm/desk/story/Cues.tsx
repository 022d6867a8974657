import { ChevronRight, Presentation, X } from "lucide-preact";
import type { Passage } from "../../../net/types";
import { PassageBody } from "../../../scene/Passage";
import { Button, Name } from "../../../ui";
import { useGm } from "../../table";
import type { Cue } from "./script";
import "./story.css";

/** Puts a passage on every screen, and while it is there, puts it away. */
export function ShowButton({ cue: { label, passage }, onShown }: { cue: Cue; onShown?(): void }) {
  const { view, send } = useGm();
  const { title = null, text = "", picture = null }: Passage = passage;
  const { showing } = view;
  const isUp = showing?.title === title && showing.text === text && showing.picture === picture;

  async function toggle() {
    if (isUp) await send({ type: "put_away" });
    else if (await send({ type: "show", title, text, picture })) onShown?.();
  }

  return (
    <Button
      class="gm-cue-show"
      size="small"
      variant={isUp ? "plain" : "quiet"}
      icon={isUp ? X : Presentation}
      onClick={toggle}
    >
      {isUp ? "Put away" : "Show"} <span class="visually-hidden">{title ?? label}</span>
    </Button>
  );
}

/** Prepared passages, a line each. A tap on one lets her read it alone. */
export function Cues({ name, cues, onShown }: { name: string; cues: Cue[]; onShown?(): void }) {
  if (cues.length === 0) return null;
  return (
    <ul class="gm-cues" aria-label={name}>
      {cues.map((cue, index) => (
        <li key={`${cue.label} ${index}`}>
          <details>
            <summary>
              <ChevronRight size={14} aria-hidden="true" />
              <span class="grow">
                <span class="eyebrow">{cue.label}</span>{" "}
                <Name clip>{cue.passage.title || cue.passage.text?.slice(0, 120) || "A picture"}</Name>
              </span>
            </summary>
            <div class="stack tight">
              <PassageBody passage={cue.passage} />
            </div>
          </details>
          <ShowButton cue={cue} onShown={onShown} />
        </li>
      ))}
    </ul>
  );
}
