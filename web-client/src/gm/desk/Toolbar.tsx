import { Gauge, OctagonX, Redo2, SlidersHorizontal, Undo2, WandSparkles } from "lucide-preact";
import { gmParts } from "../../games/gm";
import type { Encounter } from "../../games/registry";
import { LiveOdds } from "../../odds/LiveOdds";
import { Improvise } from "../../prep/Improvise";
import { Button, Dialog } from "../../ui";
import { Key, Opener } from "../controls/Key";
import { useGm } from "../table";
import { CorrectDialog } from "./CorrectDialog";
import { ShowTable } from "./story/ShowTable";

function EndDialog({ onClose }: { onClose(): void }) {
  const { send } = useGm();
  const footer = (
    <>
      <Button variant="danger" onClick={() => send({ type: "end_encounter", result: "failure" })}>
        The crew fails
      </Button>
      <Button variant="primary" onClick={() => send({ type: "end_encounter", result: "success" })}>
        The crew succeeds
      </Button>
    </>
  );
  return (
    <Dialog title="End the scene now?" onClose={onClose} footer={footer}>
      <p>Say how it ends. You can edit the outcome afterwards, or undo this.</p>
    </Dialog>
  );
}

/** The GM's last word: always in the same place, whatever the phase. */
export function Toolbar({ encounter }: { encounter: Encounter }) {
  const { gm, running, send } = useGm();
  const { cards } = gmParts(encounter.kind);
  return (
    <section class="gm-toolbar" aria-label="Rulings">
      <div class="gm-toolbar-history">
        <Key
          size="small"
          icon={Undo2}
          shortcut="Z"
          disabled={!gm.undo}
          title={gm.undo ?? undefined}
          onPress={() => send({ type: "undo" })}
        >
          Undo <span class="gm-takes-back">{gm.undo ?? "Nothing to take back"}</span>
        </Key>
        {gm.redo && (
          <Key size="small" icon={Redo2} shortcut="Y" title={gm.redo} onPress={() => send({ type: "redo" })}>
            Redo <span class="gm-takes-back">{gm.redo}</span>
          </Key>
        )}
      </div>
      <ShowTable />
      {running && (
        <div class="gm-toolbar-rulings">
          {cards && (
            <Opener
              size="small"
              icon={WandSparkles}
              shortcut="M"
              opens={(close) => <Improvise encounter={encounter} forms={cards} onClose={close} />}
            >
              Improvise
            </Opener>
          )}
          <Opener
            size="small"
            icon={SlidersHorizontal}
            shortcut="C"
            opens={(close) => <CorrectDialog encounter={encounter} onClose={close} />}
          >
            Correct
          </Opener>
          <Opener
            size="small"
            icon={Gauge}
            opens={(close) => (
              <Dialog title="The odds" onClose={close}>
                <LiveOdds encounter={encounter} />
              </Dialog>
            )}
          >
            Odds
          </Opener>
          <Opener size="small" icon={OctagonX} opens={(close) => <EndDialog onClose={close} />}>
            End scene
          </Opener>
        </div>
      )}
    </section>
  );
}
