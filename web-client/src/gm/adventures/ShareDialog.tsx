import { Copy, Download } from "lucide-preact";
import { useState } from "preact/hooks";
import { markOf } from "../../app/marks";
import { type KnownSeat, knownSeats } from "../../app/seats";
import { coverOf } from "../../games/cover";
import { kindOf, type Setup } from "../../games/registry";
import { Fold } from "../../prep/Fold";
import { Button, count, Dialog, messageOf, Name, Notice, Select, TextField, Toggle, toast } from "../../ui";
import { saveFile } from "../../ui/saveFile";
import { toggled } from "../lists";
import { roleIn } from "../setup/seats";
import { crewsIn, setupTitle } from "../setup/setup";
import { useGm } from "../table";
import { groupsOf, type SceneGroup } from "./groups";

const A_FILE = "";

function nameOf(seat: KnownSeat): string {
  const mark = markOf(seat, knownSeats.value);
  return `${seat.name ?? "Unnamed table"}${mark && ` (${mark})`}`;
}

function isCast(character: string, setup: Setup): boolean {
  const named = [...(setup.crew ?? []), ...crewsIn(setup).flatMap(({ members }) => members)];
  return named.includes(character) || roleIn(setup.roles, character) !== null;
}

/** Makes an adventure of the scenes that she ticks, as a file or at another of her tables. */
export function ShareDialog({ group, onClose }: { group: SceneGroup; onClose(): void }) {
  const { table, view, send } = useGm();
  const [title, setTitle] = useState(group.title ?? "");
  const [summary, setSummary] = useState("");
  const [ticked, setTicked] = useState(group.scenes.map(({ id }) => id));
  // The ready-made characters that came with it go on with it, unless a player has made one their own.
  const [cast, setCast] = useState(() =>
    Object.values(view.characters)
      .filter(({ player, source }) => group.title && !player && source?.startsWith("ready_made_"))
      .map(({ id }) => id)
      .filter((id) => group.scenes.some(({ setup }) => isCast(id, setup))),
  );
  const [to, setTo] = useState(A_FILE);
  const [grouping, setGrouping] = useState(true);
  const [problem, setProblem] = useState<string | null>(null);

  const others = groupsOf(view.library.scenes).sort(
    (a, b) => Number(b.title === group.title) - Number(a.title === group.title),
  );
  const scenes = others.flatMap((each) => each.scenes);
  const chosen = scenes.filter(({ id }) => ticked.includes(id));
  const loose = chosen.filter(({ adventure }) => !adventure);
  const sheets = Object.values(view.characters);
  const characters = cast.filter((id) => Object.hasOwn(view.characters, id));
  const tables = knownSeats.value.filter((seat) => seat.screen === "gm" && seat.table !== table.table);
  const target = tables.find((seat) => seat.table === to);

  async function submit() {
    const json = {
      title: title.trim(),
      summary,
      scenes: chosen.map(({ id }) => id),
      characters,
    };
    setProblem(null);
    try {
      if (target) {
        await table.request("adventure/copy", { json: { ...json, to, key: target.key } });
        toast(`${count(chosen.length, "scene is", "scenes are")} ready at ${nameOf(target)}.`, "good");
      } else {
        saveFile(await (await table.fetch("adventure/download", { json })).blob(), `${json.title}.toml`);
      }
    } catch (error) {
      return setProblem(messageOf(error));
    }
    onClose();
    for (const { id, setup } of grouping ? loose : []) {
      void send({ type: "prepare_scene", id, setup, adventure: json.title });
    }
  }

  const footer = (waiting: boolean) => (
    <>
      <div class="adventure-problem" role="alert">
        {problem && <Notice tone="bad">{problem}</Notice>}
      </div>
      <Button
        variant="primary"
        type="submit"
        icon={target ? Copy : Download}
        disabled={chosen.length === 0}
        aria-busy={waiting}
      >
        {target ? "Copy" : "Download"} {count(chosen.length, "scene")}
      </Button>
    </>
  );
  return (
    <Dialog title="Share as an adventure" onClose={onClose} onSubmit={submit} footer={footer}>
      <p class="muted small">
        The scenes go with their cards, texts, pictures, enemies and your notes, and with nothing of your
        players or of what they did.
      </p>
      <TextField
        label="Title"
        value={title}
        onChange={setTitle}
        maxLength={120}
        required
        autofocus={!title}
      />
      {tables.length > 0 && (
        <Select
          label="Where to"
          hint={target && "Scenes that you copied there before, under this title, are replaced."}
          value={to}
          options={[
            { value: A_FILE, label: "A file" },
            ...tables.map((seat) => ({ value: seat.table, label: `My table: ${nameOf(seat)}` })),
          ]}
          onChange={setTo}
        />
      )}
      {!target && (
        <TextField
          label="Summary"
          hint="Optional. Whoever loads the file reads it first."
          rows={2}
          value={summary}
          onChange={setSummary}
          maxLength={500}
        />
      )}
      <fieldset class="gm-group">
        <legend class="eyebrow">Scenes</legend>
        {scenes.map(({ id, setup, adventure }) => (
          <Toggle
            key={id}
            label={
              <>
                <Name>{setupTitle(setup)}</Name>{" "}
                <span class="muted small">
                  ·{" "}
                  {adventure && adventure !== group.title ? (
                    <Name>{adventure}</Name>
                  ) : (
                    coverOf(kindOf(setup)).noun
                  )}
                </span>
              </>
            }
            checked={ticked.includes(id)}
            onChange={() => setTicked(toggled(ticked, id))}
          />
        ))}
      </fieldset>
      {sheets.length > 0 && (
        <Fold title={`Ready-made characters: ${characters.length || "none"}`}>
          <p class="muted small">Those that you tick go along with full pools and no player.</p>
          <div>
            {sheets.map(({ id, label }) => (
              <Toggle
                key={id}
                label={<Name>{label}</Name>}
                checked={cast.includes(id)}
                onChange={() => setCast(toggled(cast, id))}
              />
            ))}
          </div>
        </Fold>
      )}
      {loose.length > 0 && (
        <Toggle label="List them under that title here too" checked={grouping} onChange={setGrouping} />
      )}
    </Dialog>
  );
}
