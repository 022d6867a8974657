import { Download, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { useGm } from "../gm/table";
import { request } from "../net/api";
import type { LibraryView, Pack } from "../net/types";
import { Badge, Button, count, FileButton, messageOf, Name, Notice, toast, toastError, words } from "../ui";
import { saveFile } from "../ui/saveFile";
import { KIND_NAMES } from "./cards";
import { SaveDialog } from "./SaveDialog";

function keysOf({ cards, enemies, ships, vehicles }: LibraryView): string[] {
  return [
    ...cards.map(({ key }) => key),
    ...enemies.map(({ id }) => `enemy:${id}`),
    ...ships.map(({ name }) => `ship:${name}`),
    ...vehicles.map(({ name }) => `vehicle:${name}`),
  ];
}

/** A pack's entries, in the order of its `keys`. */
function entriesOf({ command: { cards = [], enemies = [], ships = [], vehicles = [] } }: Pack) {
  return [
    ...cards.map(({ name, game, kind }) => ({ name, what: `${game} ${KIND_NAMES[kind].one}` })),
    ...enemies.map(({ name }) => ({ name, what: "enemy" })),
    ...ships.map(({ name }) => ({ name, what: "ship" })),
    ...vehicles.map(({ name }) => ({ name, what: "vehicle" })),
  ];
}

/** The library as one TOML file, out and in. */
export function Packs() {
  const { table, view } = useGm();
  const [pack, setPack] = useState<Pack | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const held = keysOf(view.library);

  async function download() {
    const file = await (await table.fetch("pack")).blob();
    saveFile(file, `${view.name}.toml`);
  }

  async function upload([file]: File[]) {
    setProblem(null);
    try {
      setPack(await request<Pack>("api/packs", { body: file }));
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
          <FileButton icon={Upload} onFiles={upload}>
            Upload a pack
          </FileButton>
          <Button icon={Download} disabled={held.length === 0} onClick={() => download().catch(toastError)}>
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
      {pack && (
        <SaveDialog
          title="Add this pack"
          verb={`Add ${count(pack.keys.length, "entry", "entries")}`}
          command={() => pack.command}
          onSaved={() => toast("The pack is in your library.", "good")}
          onClose={() => setPack(null)}
        >
          <ul class="prep-pack">
            {entriesOf(pack).map(({ name, what }, index) => (
              <li key={pack.keys[index]} class="row">
                <span class="grow">
                  <Name>{name}</Name> <span class="muted small">{words(what)}</span>
                </span>
                {held.includes(pack.keys[index] ?? "") ? (
                  <Badge tone="warn">Replaces yours</Badge>
                ) : (
                  <Badge tone="accent">New</Badge>
                )}
              </li>
            ))}
          </ul>
        </SaveDialog>
      )}
    </>
  );
}
