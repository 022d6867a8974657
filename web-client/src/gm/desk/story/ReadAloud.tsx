import { BookOpenText, Maximize2 } from "lucide-preact";
import type { Encounter } from "../../../games/registry";
import { endingOf, Passage, passagesNow, Stakes } from "../../../scene/Passage";
import { Dialog, Panel } from "../../../ui";
import { Opener } from "../../controls/Key";
import { useGm } from "../../table";
import { Cues, ShowButton } from "./Cues";
import { endingsOf, handoutsOf, roundsOf } from "./script";

/** Her script: what to read now, then her handouts and what is still to come. Nothing for a scene without one. */
export function ReadAloud({ encounter }: { encounter: Encounter }) {
  const { view, running } = useGm();
  const setup = view.backstage?.setup;
  if (!setup) return null;
  const ending = endingOf(encounter);
  const now = ending ? [{ label: "Ending", passage: ending }] : passagesNow(encounter);
  const stakes = running && encounter.story?.stakes;
  const lists = [
    { name: "Handouts", cues: handoutsOf(setup) },
    { name: "To come", cues: running ? [...roundsOf(setup, encounter.round + 1), ...endingsOf(setup)] : [] },
  ].filter(({ cues }) => cues.length > 0);
  if (now.length + lists.length === 0 && !stakes) return null;
  const script = (
    <div class="gm-script">
      {now.map((cue) => (
        <Passage key={cue.label} {...cue} actions={<ShowButton cue={cue} />} />
      ))}
      {stakes && <Stakes encounter={encounter} />}
      {lists.map(({ name, cues }) => (
        <div key={name}>
          <h3 class="eyebrow">{name} · only you see these</h3>
          <Cues name={name} cues={cues} />
        </div>
      ))}
    </div>
  );
  const enlarge = (
    <Opener
      icon={Maximize2}
      label="Read it large"
      opens={(close) => (
        <Dialog title="Read aloud" wide onClose={close}>
          {script}
        </Dialog>
      )}
    />
  );
  return (
    <Panel class="gm-desk-story" title="Read aloud" icon={BookOpenText} tone="special" actions={enlarge}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div key={running && encounter.round} class="gm-desk-log" tabIndex={0}>
        {script}
      </div>
    </Panel>
  );
}
