import { Download, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { coverOf } from "../games/cover";
import { useGm } from "../gm/table";
import type { Pack } from "../net/types";
import {
  Badge,
  Button,
  count,
  FileButton,
  messageOf,
  Name,
  Names,
  Notice,
  Toggle,
  toast,
  toastError,
  words,
} from "../ui";
import { saveFile } from "../ui/saveFile";
import { KIND_NAMES } from "./cards";
import { SaveDialog } from "./SaveDialog";

/** A pack's entries, in the order of its `keys`. */
function entriesOf({ command: { cards = [], enemies = [], ships = [], vehicles = [] } }: Pack) {
  return [
    ...cards.map(({ name, game, kind }) => ({
      name,
      what: `${coverOf(game).noun} ${KIND_NAMES[kind].one}`,
    })),
    ...enemies.map(({ name }) => ({ name, what: "enemy" })),
    ...ships.map(({ name }) => ({ name, what: "ship" })),
    ...vehicles.map(({ name }) => ({ name, what: "vehicle" })),
  ];
}

/** A pack with its clashing entries kept `apart` from the library's, and laid `over` them. */
interface Reading {
  apart: Pack;
  over: Pack;
}

function Fate({ name, replaces }: { name: string; replaces: string | null | undefined }) {
  if (replaces == null) return <Badge tone="accent">New</Badge>;
  return <Badge tone="warn">Replaces {replaces === name ? "yours" : <Name clip>{replaces}</Name>}</Badge>;
}

function AddPack({ apart, over, onClose }: Reading & { onClose(): void }) {
  const [replacing, setReplacing] = useState(false);
  const pack = replacing ? over : apart;
  const mine = pack.clashes.map(([, ours]) => ours);
  return (
    <SaveDialog
      title="Add this pack"
      verb={`Add ${count(pack.keys.length, "entry", "entries")}`}
      commands={() => pack.parts}
      onSaved={() => toast("The pack is in your library.", "good")}
      onClose={onClose}
    >
      {pack.notes.map((note) => (
        <Notice key={note} tone="warn">
          {note}
        </Notice>
      ))}
      {mine.length > 0 && (
        <Toggle
          label={
            <>
              Replace <Names names={mine} />
            </>
          }
          hint="The pack uses the same id under another name. Tick this if you renamed it in the file; otherwise both are kept."
          checked={replacing}
          onChange={setReplacing}
        />
      )}
      <ul class="prep-pack">
        {entriesOf(pack).map(({ name, what }, index) => (
          <li key={pack.keys[index]} class="row">
            <span class="grow">
              <Name>{name}</Name> <span class="muted small">{words(what)}</span>
            </span>
            <Fate name={name} replaces={pack.replaces[index]} />
          </li>
        ))}
      </ul>
    </SaveDialog>
  );
}

/** The library as one TOML file, out and in. */
export function Packs() {
  const { table, view } = useGm();
  const [reading, setReading] = useState<Reading | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const { cards, enemies, ships, vehicles } = view.library;
  const empty = [cards, enemies, ships, vehicles].every((shelf) => shelf.length === 0);

  async function download() {
    const file = await (await table.fetch("pack")).blob();
    saveFile(file, `${view.name}.toml`);
  }

  async function upload(file: File) {
    setProblem(null);
    try {
      const read = (route: string) => table.request<Pack>(route, { body: file });
      const apart = await read("pack");
      setReading({ apart, over: apart.clashes.length > 0 ? await read("pack?clashes=replace") : apart });
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <>
      <div class="row spread">
        <p class="muted small prep-pitch">
          Your own cards play, count in the odds and replay just as the built-in ones do. A pack carries them
          all to another table, as a text file that you can edit.
        </p>
        <div class="row prep-actions">
          <FileButton icon={Upload} onFiles={([file]) => file && upload(file)}>
            Upload a pack
          </FileButton>
          <Button icon={Download} disabled={empty} onClick={() => download().catch(toastError)}>
            Download the pack
          </Button>
        </div>
      </div>
      <div class="prep-problems" role="alert">
        {problem && (
          <Notice tone="bad">
            <strong>Nothing was added.</strong> {problem}
          </Notice>
        )}
      </div>
      {reading && <AddPack {...reading} onClose={() => setReading(null)} />}
    </>
  );
}
