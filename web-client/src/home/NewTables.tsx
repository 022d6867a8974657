import { Crown, Play, Plus, Swords, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { openAsGm } from "../app/seats";
import { coverOf } from "../games/cover";
import { crewSampleOf } from "../games/crewSamples";
import { GameArt } from "../games/GameArt";
import { GAME_KINDS, type GameKind } from "../games/registry";
import { ApiError, request } from "../net/api";
import { Connection } from "../net/connection";
import { serverInfo } from "../net/loading";
import type { TableCreated } from "../net/types";
import { Button, Dialog, FileButton, messageOf, Notice, Panel, TextField } from "../ui";

/** A way to make a table, given the host's password if there is one. */
type Founding = (password?: string) => Promise<TableCreated>;

const named =
  (name: string): Founding =>
  (password) =>
    request("api/tables", { json: { name }, password, once: name });

const imported =
  (file: File): Founding =>
  (password) =>
    request("api/tables/import", {
      body: file,
      password,
      once: `${file.name} ${file.size} ${file.lastModified}`,
    });

function sample(game: GameKind, crews = false): Founding {
  return async (password) => {
    const created = await named(`Sample ${coverOf(game).noun}`)(password);
    // The GM's screen takes over the unanswered command, and says so if no socket gets through.
    const connection = new Connection(created.table, created.token);
    void connection.send({ type: "start_sample", game, crews });
    connection.close();
    return created;
  };
}

export function NewTables() {
  const [name, setName] = useState("");
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const [guarded, setGuarded] = useState<Founding | null>(null);
  const passwordNeeded = serverInfo()?.password_needed;

  async function found(founding: Founding, password?: string) {
    if (busy) return;
    setError(null);
    if (passwordNeeded && !password) return setGuarded(() => founding);
    setBusy(true);
    try {
      openAsGm(await founding(password));
    } catch (failure) {
      setGuarded(() => (failure instanceof ApiError && failure.code === "password" ? founding : null));
      setError(messageOf(failure));
      setBusy(false);
    }
  }

  function create(event: Event) {
    event.preventDefault();
    void found(named(name.trim() || "Game night"));
  }

  function cancel() {
    setGuarded(null);
    setError(null);
  }

  return (
    <>
      <Panel title="Run a table" icon={Crown}>
        <div role="alert" class="home-error">
          {error && !guarded && <Notice tone="bad">{error}</Notice>}
        </div>
        <form class="home-form" onSubmit={create}>
          <TextField
            label="Table name"
            value={name}
            onChange={setName}
            placeholder="Game night"
            maxLength={120}
          />
          <Button type="submit" variant="primary" icon={Plus} disabled={busy}>
            Create table
          </Button>
        </form>
        <div class="row spread">
          <p class="muted small">You are its GM. No account is needed.</p>
          <FileButton size="small" icon={Upload} onFiles={([file]) => file && found(imported(file))}>
            Import a log
          </FileButton>
        </div>
      </Panel>
      <ul class="home-samples">
        {GAME_KINDS.map((game) => (
          <li key={game}>
            <button
              type="button"
              class={`home-sample poster-frame tone-${coverOf(game).tone}`}
              disabled={busy}
              onClick={() => found(sample(game))}
            >
              <GameArt game={game} />
              <span class="home-sample-text">
                <span class="grow">
                  <b class="figure">Try a sample {coverOf(game).noun}</b>{" "}
                  <span class="muted small">
                    {coverOf(game).byline ?? `${coverOf(game).name} · ${coverOf(game).system}`}
                  </span>
                </span>
                <Play class="toned" size={20} aria-hidden="true" />
              </span>
            </button>
            {crewSampleOf(game) && (
              <Button
                class="home-crew-sample"
                size="small"
                icon={Swords}
                disabled={busy}
                onClick={() => found(sample(game, true))}
              >
                {crewSampleOf(game)}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {guarded && (
        <PasswordDialog error={error} onClose={cancel} onGiven={(password) => found(guarded, password)} />
      )}
    </>
  );
}

function PasswordDialog(props: { error: string | null; onClose(): void; onGiven(password: string): void }) {
  const [password, setPassword] = useState("");
  const footer = (
    <Button type="submit" variant="primary">
      Continue
    </Button>
  );
  return (
    <Dialog
      title="This server has a password"
      onClose={props.onClose}
      onSubmit={() => props.onGiven(password)}
      footer={footer}
    >
      <TextField
        label="Password"
        hint="Whoever hosts the server has it. Players need none."
        error={props.error}
        value={password}
        onChange={setPassword}
        autocomplete="current-password"
        password
        required
        autofocus
      />
    </Dialog>
  );
}
