import { SkipForward } from "lucide-preact";
import type { Crew } from "../../scene/crews";
import { Key } from "../controls/Key";
import { useGm } from "../table";

/** Passes the obstacle or the action, for the one crew or for one of several. */
export function Pass({ crew, effect }: { crew?: Crew; effect: string }) {
  const { send } = useGm();
  return (
    <div class="gm-pass row">
      <Key
        size="small"
        icon={SkipForward}
        shortcut="P"
        onPress={() => send({ type: "pass", crew: crew?.id })}
      >
        Pass {crew && <span class="visually-hidden">for {crew.craft}</span>}
      </Key>
      <p class="gm-gist muted grow">{effect}</p>
    </div>
  );
}
