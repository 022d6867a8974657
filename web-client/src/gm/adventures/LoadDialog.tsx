import { useState } from "preact/hooks";
import type { Connection } from "../../net/connection";
import type { AdventureOutline } from "../../net/types";
import { Button, count, Dialog, messageOf, Name, Names, Notice, Toggle, toast } from "../../ui";
import { useGm } from "../table";
import { Itinerary } from "./Itinerary";
import { justLoaded } from "./justLoaded";

/** An adventure that could be loaded: her file, or one that the server has at `route`. */
export interface Offered {
  outline: AdventureOutline;
  route: string;
  file?: Blob;
}

export async function load(table: Connection, { outline, route, file }: Offered, withCharacters: boolean) {
  await table.request(withCharacters ? route : `${route}?characters=none`, { method: "POST", body: file });
  const { scenes } = outline;
  const ready = `${count(scenes.length, "scene is", "scenes are")} ready to start.`;
  toast(scenes.length > 0 ? ready : "It is loaded.", "good");
  justLoaded.value = scenes.length > 0 ? outline.title : null;
}

export function LoadDialog({ offered, onClose }: { offered: Offered; onClose(): void }) {
  const { table } = useGm();
  const { title, summary, cover, scenes, characters, library, own_crew } = offered.outline;
  const [withCharacters, setWithCharacters] = useState(!own_crew || characters.some(({ here }) => here));
  const [problem, setProblem] = useState<string | null>(null);
  const names = (here: boolean) => library.filter((entry) => entry.here === here).map(({ name }) => name);

  async function submit() {
    setProblem(null);
    try {
      await load(table, offered, withCharacters);
      onClose();
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  const footer = (waiting: boolean) => (
    <>
      <div class="adventure-problem" role="alert">
        {problem && <Notice tone="bad">{problem}</Notice>}
      </div>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" aria-busy={waiting}>
        Load {scenes.length > 0 ? count(scenes.length, "scene") : "it"}
      </Button>
    </>
  );
  return (
    <Dialog
      title={<Name>{title ?? "A content pack"}</Name>}
      onClose={onClose}
      onSubmit={submit}
      footer={footer}
    >
      {cover && <img class="adventure-cover" src={cover} alt="" />}
      {summary && (
        <p class="adventure-summary" dir="auto">
          {summary}
        </p>
      )}
      {scenes.length > 0 && <Itinerary scenes={scenes} warn />}
      {characters.length > 0 && (
        <Toggle
          label="Play it with its ready-made characters"
          hint={
            <>
              <Names names={characters.map(({ name }) => name)} />. Without them, the scenes are for your own
              crew.
            </>
          }
          checked={withCharacters}
          onChange={setWithCharacters}
        />
      )}
      {names(false).length > 0 && (
        <p class="muted small">
          New in your library: <Names names={names(false)} />.
        </p>
      )}
      {names(true).length > 0 && (
        <Notice tone="warn">
          It replaces these in your library: <Names names={names(true)} />.
        </Notice>
      )}
    </Dialog>
  );
}
