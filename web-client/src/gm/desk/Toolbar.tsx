import { Gauge, OctagonX, Redo2, SlidersHorizontal, Undo2, WandSparkles } from "lucide-preact";
import { gmParts } from "../../games/gm";
import type { Encounter } from "../../games/registry";
import { LiveOdds } from "../../odds/LiveOdds";
import { Improvise } from "../../prep/Improvise";
import { type Crew, hasCrews } from "../../scene/crews";
import { Dialog } from "../../ui";
import { Key, Opener } from "../controls/Key";
import { useGm } from "../table";
import { CorrectDialog } from "./CorrectDialog";
import { UndoDialog } from "./crews/UndoDialog";
import { EndDialog } from "./EndDialog";
import { ShowTable } from "./story/ShowTable";

function Undo({ encounter }: { encounter: Encounter }) {
  const { gm, send } = useGm();
  const key = {
    size: "small",
    icon: Undo2,
    shortcut: "Z",
    disabled: !gm.undo,
    title: gm.undo ?? undefined,
    children: (
      <>
        Undo <span class="gm-takes-back">{gm.undo ?? "Nothing to take back"}</span>
      </>
    ),
  } as const;
  if (!hasCrews(encounter)) return <Key {...key} onPress={() => send({ type: "undo" })} />;
  return <Opener {...key} opens={(close) => <UndoDialog onClose={close} />} />;
}

/** The GM's last word: always in the same place, whatever the phase. */
export function Toolbar({ encounter, crew }: { encounter: Encounter; crew: Crew | undefined }) {
  const { gm, running, send } = useGm();
  const { cards } = gmParts(encounter.kind);
  return (
    <section class="gm-toolbar" aria-label="Rulings">
      <div class="gm-toolbar-history">
        <Undo encounter={encounter} />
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
            opens={(close) => <CorrectDialog encounter={encounter} crew={crew} onClose={close} />}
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
          <Opener
            size="small"
            icon={OctagonX}
            opens={(close) => <EndDialog encounter={encounter} onClose={close} />}
          >
            End scene
          </Opener>
        </div>
      )}
    </section>
  );
}
