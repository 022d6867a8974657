import { Minus, Plus } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Encounter } from "../../games/registry";
import type { CounterOffer } from "../../net/types";
import { Tracks } from "../../scene/Tracks";
import { IconButton } from "../../ui";
import { useGm } from "../table";

const IN_A_ROW = 3;

function Nudge({ name, offer }: { name: string; offer: CounterOffer }) {
  const { table } = useGm();
  const { owner, counter, value, least, most } = offer;
  const wanted = useRef<number | null>(null);

  /** Taps that come before the table has answered add up, and follow as one correction. */
  async function step(by: number) {
    const waiting = wanted.current !== null;
    wanted.current = Math.min(most, Math.max(least, (wanted.current ?? value) + by));
    if (waiting) return;
    let [reached, seen] = [value, table.seq.peek()];
    while (wanted.current !== reached) {
      reached = wanted.current;
      const answer = await table.send({ type: "correct", owner, counter, value: reached }, { seen });
      if (answer.type === "refused") break;
      seen = answer.seq;
    }
    wanted.current = null;
  }

  return (
    <div class="gm-nudge" data-repeats>
      <IconButton icon={Minus} label={`Lower ${name}`} disabled={value <= least} onClick={() => step(-1)} />
      <IconButton icon={Plus} label={`Raise ${name}`} disabled={value >= most} onClick={() => step(1)} />
    </div>
  );
}

/** The scene's tracks, secret ones too, each with a step up and down. More than fit in a row open on a tap. */
export function TrackControls({ encounter, narrow }: { encounter: Encounter; narrow: boolean }) {
  const { counters = [] } = useGm().gm;
  return (
    <Tracks
      encounter={encounter}
      compact={narrow || Object.keys(encounter.tracks ?? {}).length > IN_A_ROW}
      controls={(id, { name }) => {
        const offer = counters.find(({ owner, counter }) => owner === id && counter === "points");
        return offer && <Nudge name={name} offer={offer} />;
      }}
    />
  );
}
