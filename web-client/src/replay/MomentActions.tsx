import { Cast, Eye, GitBranch, Link, Square } from "lucide-preact";
import { useState } from "preact/hooks";
import { href, shareUrl } from "../app/router";
import { openAsGm } from "../app/seats";
import { useTable, useView } from "../net/context";
import { useLoad } from "../net/loading";
import type { Command, Invite, SceneSummary, TableCreated } from "../net/types";
import { useCuedShot } from "../overlay/cue";
import { Button, CopyButton, Dialog, toast, toastError } from "../ui";
import type { Playback } from "./playback";

interface Props {
  summary: SceneSummary;
  playback: Playback;
}

/** A GM's or a player's own key never goes into a link: hers is swapped for the watch key, and his left out. */
function MomentLink({ summary, playback }: Props) {
  const table = useTable();
  const audience = table.seat.value?.audience;
  const { data: key, loading } = useLoad(
    async (signal) => {
      if (audience === "gm") return (await table.request<Invite>("invite", { signal })).watch_key;
      return audience === "spectator" ? table.key : null;
    },
    [audience],
  );
  const link = href(["history", table.table, `${summary.scene}`], {
    at: playback.shot.seq,
    ...(key && { key }),
  });
  return (
    <CopyButton size="small" icon={Link} text={shareUrl(link)} disabled={loading}>
      Copy a link here
    </CopyButton>
  );
}

function GmActions({ summary: { scene, secret, revealed, result }, playback }: Props) {
  const table = useTable();
  const view = useView();
  const [asking, setAsking] = useState<"fork" | "reveal" | "cue" | null>(null);
  const { shot, shots, marks, index, speed } = playback;
  const onAir = useCuedShot(table, "playback" in view ? view.playback : null) !== null;
  const close = () => setAsking(null);
  async function send(command: Command, done: string) {
    close();
    if ((await table.send(command)).type === "accepted") toast(done, "good");
  }
  function fork() {
    close();
    table.request<TableCreated>("fork", { json: { at: shot.seq } }).then(openAsGm, toastError);
  }
  const cue = (first: number | null, last: number | null) => () =>
    send({ type: "cue_playback", scene, first, last, speed }, "Playing on the overlay.");
  const round = marks.filter((mark) => mark.index <= index).at(-1);
  const roundEnd = marks.find((mark) => mark.index > index);
  return (
    <>
      <Button size="small" icon={GitBranch} onClick={() => setAsking("fork")}>
        What if?
      </Button>
      <Button size="small" icon={Cast} onClick={() => setAsking("cue")}>
        Play on overlay
      </Button>
      {secret && !revealed && result && (
        <Button size="small" icon={Eye} onClick={() => setAsking("reveal")}>
          Reveal secrets
        </Button>
      )}
      {onAir && (
        <Button
          size="small"
          icon={Square}
          onClick={() => send({ type: "cue_playback", scene: null }, "The overlay is live again.")}
        >
          Back to live
        </Button>
      )}
      {asking === "fork" && (
        <Dialog
          title="What if?"
          onClose={close}
          footer={
            <Button variant="primary" onClick={fork}>
              Start a new table here
            </Button>
          }
        >
          <p>
            A new table starts at this moment, with its own join code and you as its GM. This table stays as
            it is.
          </p>
        </Dialog>
      )}
      {asking === "reveal" && (
        <Dialog
          title="Reveal secrets"
          onClose={close}
          footer={
            <Button variant="primary" onClick={() => send({ type: "reveal_secrets", scene }, "Revealed.")}>
              Reveal them
            </Button>
          }
        >
          <p>
            Players and spectators will see this scene's DCs, odds and opponents' numbers. Your notes stay
            yours. This cannot be undone.
          </p>
        </Dialog>
      )}
      {asking === "cue" && (
        <Dialog title="Play on overlay" onClose={close}>
          <p>The overlay plays it at {speed}×, as spectators saw it, and then goes back to the live table.</p>
          <Button onClick={cue(null, null)}>The whole scene</Button>
          <Button
            onClick={cue(shots[round?.index ?? 0]?.seq ?? null, shots[roundEnd?.index ?? -1]?.seq ?? null)}
          >
            Round {round?.round}
          </Button>
          <Button onClick={cue(shot.seq, null)}>From this moment on</Button>
        </Dialog>
      )}
    </>
  );
}

export function MomentActions(props: Props) {
  return (
    <div class="replay-actions">
      <MomentLink {...props} />
      {useTable().seat.value?.audience === "gm" && <GmActions {...props} />}
    </div>
  );
}
