import { Ban, Check, Dices, Hourglass, Plus, UserPlus, Users } from "lucide-preact";
import type { Encounter } from "../../games/registry";
import { roleMark, roleName, sceneParts } from "../../games/scene";
import type { CrewView, SheetView, Turn } from "../../net/types";
import { Face } from "../../play/Face";
import { Badge, Button, Dialog, Emblem, LinkButton, Name, Panel, Toggle } from "../../ui";
import { Opener } from "../controls/Key";
import { EditCharacter, HolderSelect } from "../people/Characters";
import { Handover } from "../people/Handover";
import { LinkMark } from "../people/LinkMark";
import { useGm } from "../table";
import type { ActorProps } from "./actor";
import { RosterRow } from "./RosterRow";

function CrewMenu({ member, sheet }: { member: CrewView; sheet: SheetView }) {
  const { running, send } = useGm();
  return (
    <>
      {running && (
        <Toggle
          label="Unable to act"
          hint="Takes no turns, and someone else may take the role."
          checked={member.unable}
          onChange={(unable) => send({ type: "mark_unable", character: member.id, unable })}
        />
      )}
      <HolderSelect sheet={sheet} />
      <div class="row">
        {sheet.player && <Handover player={sheet.player}>Hand over the seat</Handover>}
        <EditCharacter sheet={sheet}>Edit the sheet</EditCharacter>
        {running && (
          <Button onClick={() => send({ type: "change_crew", character: member.id, aboard: false })}>
            Leave this scene
          </Button>
        )}
      </div>
    </>
  );
}

function BringAboard({ ashore }: { ashore: SheetView[] }) {
  const { send } = useGm();
  const list = (close: () => void) => (
    <Dialog title="Bring someone into the scene" onClose={close}>
      {ashore.map(({ id, label: name }) => (
        <Button
          key={id}
          icon={Plus}
          onClick={() => send({ type: "change_crew", character: id, aboard: true })}
        >
          <Name clip>{name}</Name>
        </Button>
      ))}
    </Dialog>
  );
  return (
    <Opener size="small" variant="quiet" icon={Plus} opens={list}>
      Bring in
    </Opener>
  );
}

/** Someone who is at the table and waits to be let into the scene. */
function Latecomer({ sheet: { id, label: name } }: { sheet: SheetView }) {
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
          <span class="gm-seat-role">Left out</span> <Badge tone="accent">Bring aboard</Badge>
        </span>
      </button>
    </li>
  );
}

function TurnBadge({ member, turn }: { member: CrewView; turn: Turn | undefined }) {
  if (member.unable) {
    return (
      <Badge tone="bad" icon={Ban}>
        Unable
      </Badge>
    );
  }
  if (turn?.active) {
    return (
      <Badge tone="warn" icon={turn.pending ? Dices : undefined}>
        {turn.pending ? "Rolling" : turn.roles?.length ? "Choosing" : "Can act"}
      </Badge>
    );
  }
  return member.acted ? <Badge icon={Check}>Acted</Badge> : null;
}

export function CrewRoster({ encounter, ...acting }: ActorProps & { encounter: Encounter }) {
  const { view, offers, gm, running, page, isConnected } = useGm();
  const able = encounter.crew.filter((member) => !member.unable);
  const longest = running ? Math.max(...able.map((member) => member.waited)) : 0;
  const ashore = Object.values(view.characters).filter(({ id }) => !encounter.crew.some((m) => m.id === id));
  const waiting = ashore.filter(({ id, player }) => gm.latecomers?.includes(id) || isConnected(player));
  return (
    <Panel
      title="Crew"
      icon={Users}
      actions={running && ashore.length > 0 && <BringAboard ashore={ashore} />}
    >
      {encounter.crew.length === 0 && <LinkButton href={page("crew")}>Add a character</LinkButton>}
      <ul class="gm-seats">
        {encounter.crew.map((member, index) => {
          const sheet = view.characters[member.id];
          const role = encounter.roles[member.id];
          const pool = sheet && sceneParts(encounter.kind).pool?.(sheet);
          const facts = [pool && `${pool.left}\u00a0${pool.short}`, roleName(encounter, member.id)];
          return (
            sheet && (
              <RosterRow
                key={member.id}
                id={member.id}
                name={sheet.label}
                shortcut={index < 9 ? `${index + 1}` : undefined}
                emblem={<Face sheet={sheet} icon={roleMark(encounter, role)} />}
                mark={
                  <>
                    {sheet.player && <LinkMark connected={isConnected(sheet.player)} />}
                    {longest > 0 && !member.unable && member.waited === longest && (
                      <Hourglass class="gm-hourglass" size={13} role="img" aria-label="Waited longest" />
                    )}
                  </>
                }
                menu={<CrewMenu member={member} sheet={sheet} />}
                {...acting}
              >
                <span class="gm-seat-role">{facts.filter(Boolean).join(" · ")}</span>{" "}
                {running && (
                  <TurnBadge member={member} turn={offers.turns.find(({ by }) => by === member.id)} />
                )}
              </RosterRow>
            )
          );
        })}
        {running && waiting.map((sheet) => <Latecomer key={sheet.id} sheet={sheet} />)}
      </ul>
      {longest > 0 && (
        <p class="gm-waited muted">
          <Hourglass class="gm-hourglass" size={14} aria-hidden="true" />
          Waited longest for a roll
        </p>
      )}
    </Panel>
  );
}
