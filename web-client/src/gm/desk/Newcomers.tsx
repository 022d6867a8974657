import { Plus, UserPlus } from "lucide-preact";
import { wordsOf } from "../../games/play";
import type { GameKind } from "../../games/registry";
import type { SheetView } from "../../net/types";
import { CrewMark } from "../../scene/CrewMark";
import { type Crew, crewsOf } from "../../scene/crews";
import { Badge, Button, Dialog, Emblem, Name } from "../../ui";
import { Opener } from "../controls/Key";
import { Steady } from "../controls/Steady";
import { useGm } from "../table";
import { CrewName } from "./crews/CrewName";

/** With more crews than this, a narrow list has room only for their numbers. */
const MOST_NAMED = 4;

/** Each with a button for every crew. One who picks a crew on a phone drops out, and the rest move up. */
function ForCrews({ sheets, crews, narrow }: { sheets: SheetView[]; crews: Crew[]; narrow?: boolean }) {
  const { send } = useGm();
  const numbers = narrow && crews.length > MOST_NAMED;
  const Label = numbers ? CrewMark : CrewName;
  return (
    <Steady class="stack tight" about={sheets.map(({ id }) => id).join()}>
      {sheets.map(({ id, label }) => (
        <fieldset key={id} class={numbers ? "gm-newcomer gm-newcomer-numbers" : "gm-newcomer"}>
          <legend>
            <b class="figure">
              <Name clip>{label}</Name>
            </b>{" "}
            <span class="muted">joins…</span>
          </legend>
          {crews.map((crew) => (
            <Button
              key={crew.id}
              size="small"
              title={crew.craft}
              aria-label={`Put ${label} in ${crew.craft}`}
              disabled={crew.phase === "out"}
              onClick={() => send({ type: "change_crew", character: id, aboard: true, crew: crew.id })}
            >
              <Label crew={crew} />
            </Button>
          ))}
        </fieldset>
      ))}
    </Steady>
  );
}

export function BringAboard({ ashore }: { ashore: SheetView[] }) {
  const { view, send } = useGm();
  const crews = crewsOf(view.encounter);
  const list = (close: () => void) => (
    <Dialog title="Bring someone into the scene" onClose={close}>
      {crews.length > 0 ? (
        <ForCrews sheets={ashore} crews={crews} />
      ) : (
        ashore.map(({ id, label: name }) => (
          <Button
            key={id}
            icon={Plus}
            onClick={() => send({ type: "change_crew", character: id, aboard: true })}
          >
            <Name clip>{name}</Name>
          </Button>
        ))
      )}
    </Dialog>
  );
  return (
    <Opener size="small" variant="quiet" icon={Plus} opens={list}>
      Bring in
    </Opener>
  );
}

/** Those who are at the table and wait to be put in one of several crews. */
export function Crewless({ sheets, crews }: { sheets: SheetView[]; crews: Crew[] }) {
  return sheets.length > 0 ? <ForCrews sheets={sheets} crews={crews} narrow /> : null;
}

/** Someone who is at the table and waits to be let into the scene. */
export function Latecomer({ sheet: { id, label: name }, game }: { sheet: SheetView; game: GameKind }) {
  const { send } = useGm();
  return (
    <li class="gm-seat">
      <button
        type="button"
        class="gm-seat-pick"
        onClick={() => send({ type: "change_crew", character: id, aboard: true })}
      >
        <span class="gm-seat-emblem">
          <Emblem icon={UserPlus} />
        </span>
        <span class="gm-seat-name figure">
          <Name clip>{name}</Name>
        </span>{" "}
        <span class="gm-seat-state">
          <span class="gm-seat-role">Left out</span> <Badge tone="accent">{wordsOf(game).bringIn}</Badge>
        </span>
      </button>
    </li>
  );
}
