import { Volume2 } from "lucide-preact";
import type { Speaker } from "./speaker";
import "./prompt.css";

/** Any click or key will do, so the button needs no handler: the speaker hears them all. */
export function SoundPrompt({ speaker }: { speaker: Speaker }) {
  if (!speaker.blocked.value) return null;
  return (
    <button type="button" class="sound-prompt">
      <Volume2 aria-hidden="true" />
      Click anywhere for sound
    </button>
  );
}
