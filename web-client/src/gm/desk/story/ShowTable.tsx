import { Presentation } from "lucide-preact";
import { useState } from "preact/hooks";
import { PictureField } from "../../../pictures/PictureField";
import { Button, Name, Select, TextField } from "../../../ui";
import { FormDialog } from "../../controls/FormDialog";
import { Opener } from "../../controls/Key";
import { setupTitle } from "../../setup/setup";
import { useGm } from "../../table";
import { Cues } from "./Cues";
import { scriptOf } from "./script";

/** The scenes that have something written for them: the running or the last, then those that are prepared. */
function useScripts() {
  const { backstage, library } = useGm().view;
  const current = backstage ? [{ id: "", label: "This scene", setup: backstage.setup }] : [];
  const prepared = library.scenes.map(({ id, setup }) => ({ id, label: setupTitle(setup), setup }));
  return [...current, ...prepared]
    .map(({ id, label, setup }) => ({ value: id, label, cues: scriptOf(setup) }))
    .filter(({ cues }) => cues.length > 0);
}

function ShowDialog({ onClose }: { onClose(): void }) {
  const { send } = useGm();
  const [title, setTitle] = useState("");
  const [text, setText] = useState("");
  const [picture, setPicture] = useState<string | null>(null);
  const [chosen, choose] = useState("");
  const scripts = useScripts();
  const script = scripts.find(({ value }) => value === chosen) ?? scripts[0];
  const blank = !(title.trim() || text.trim() || picture);
  return (
    <FormDialog
      title="Show the table"
      verb="Show it"
      wide={Boolean(script)}
      disabled={blank}
      aside={<p class="muted small">It goes on every screen, the stream too.</p>}
      onSubmit={() => send({ type: "show", title: title.trim() || null, text: text.trim(), picture })}
      onClose={onClose}
    >
      <div class="gm-show columns">
        {script && (
          <div class="stack tight">
            <Select label="Prepared for" options={scripts} value={script.value} onChange={choose} />
            <Cues
              key={script.value}
              name="Prepared"
              cues={script.cues}
              onShown={blank ? onClose : undefined}
            />
          </div>
        )}
        <div class="stack">
          <TextField label="Title" maxLength={120} value={title} onChange={setTitle} />
          <TextField label="Text" rows={5} maxLength={5000} value={text} onChange={setText} />
          <PictureField label="Picture" value={picture} onChange={setPicture} />
        </div>
      </div>
    </FormDialog>
  );
}

export function ShowTable() {
  return (
    <Opener size="small" icon={Presentation} shortcut="S" opens={(close) => <ShowDialog onClose={close} />}>
      Show the table
    </Opener>
  );
}

/** What is on every screen now, and the way to take it off. */
export function OnShow() {
  const { view, send } = useGm();
  if (!view.showing) return null;
  return (
    <div class="gm-on-show tone-special">
      <Presentation size={16} aria-hidden="true" />
      <span class="eyebrow toned">On every screen</span>{" "}
      <Name clip>{view.showing.title || view.showing.text.slice(0, 120) || "A picture"}</Name>
      <Button size="small" variant="quiet" onClick={() => send({ type: "put_away" })}>
        Put away
      </Button>
    </div>
  );
}
