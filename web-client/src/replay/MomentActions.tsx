import { Cast, Eye, GitBranch } from "lucide-preact";
import { useState } from "preact/hooks";
import { openAsGm } from "../app/seats";
import { useTable } from "../net/context";
import type { Command, SceneSummary, TableCreated } from "../net/types";
import { ReplayOnAir } from "../overlay/ReplayOnAir";
import { Button, Dialog, toast, toastError } from "../ui";
import { MomentLink } from "./MomentLink";
import type { Playback } from "./playback";
import { roundOf } from "./reel";

interface Props {
  summary: SceneSummary;
  playback: Playback;
}

function GmActions({ summary: { scene, secret, secret_tracks, revealed, result }, playback }: Props) {
  const table = useTable();
  const [asking, setAsking] = useState<"fork" | "reveal" | "cue" | null>(null);
  const { shot, shots, speed } = playback;
  const close = () => setAsking(null);
  // What she is asked about must not move on behind the question.
  const ask = (about: typeof asking) => () => {
    playback.seek(shot.seq);
    setAsking(about);
  };
  async function send(command: Command, done: string) {
    close();
    if ((await table.send(command)).type === "accepted") toast(done, "good");
  }
  function fork() {
    close();
    table
      .request<TableCreated>("fork", { json: { at: shot.seq }, once: `fork ${shot.seq}` })
      .then(openAsGm, toastError);
  }
  const cue = (first: number | null, last: number | null) => () =>
    send({ type: "cue_playback", scene, first, last, speed }, "Playing on the overlay.");
  const { round, first, last } = roundOf(shots, shot.seq);
  return (
    <>
      <Button size="small" icon={GitBranch} onClick={ask("fork")}>
        What if?
      </Button>
      <Button size="small" icon={Cast} onClick={ask("cue")}>
        Play on overlay
      </Button>
      {(secret || secret_tracks) && !revealed && result && (
        <Button size="small" icon={Eye} onClick={ask("reveal")}>
          Reveal secrets
        </Button>
      )}
      <ReplayOnAir />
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
            Players and spectators will see this scene's DCs, odds, opponents' numbers and secret tracks. Your
            notes stay yours. This cannot be undone.
          </p>
        </Dialog>
      )}
      {asking === "cue" && (
        <Dialog title="Play on overlay" onClose={close}>
          <p>The overlay plays it at {speed}×, as spectators saw it, and then goes back to the live table.</p>
          <Button onClick={cue(null, null)}>The whole scene</Button>
          <Button onClick={cue(first, last)}>Round {round}</Button>
          <Button onClick={cue(shot.seq, null)}>From this moment on</Button>
        </Dialog>
      )}
    </>
  );
}

export function MomentActions(props: Props) {
  return (
    <div class="replay-actions">
      <MomentLink scene={props.summary.scene} seq={props.playback.shot.seq} />
      {useTable().seat.value?.audience === "gm" && <GmActions {...props} />}
    </div>
  );
}
