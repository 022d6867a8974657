import { Ban, Check, ChevronDown, Dices, Hourglass, Users, Wifi } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Encounter } from "../../games/registry";
import { roleMark, roleName, sceneParts } from "../../games/scene";
import type { CrewView, SheetView, Turn } from "../../net/types";
import { Face } from "../../play/Face";
import { asCrew, type Crew, crewOfMember, crewsOf, hasCrews } from "../../scene/crews";
import { Badge, Button, Chips, LinkButton, Panel, Toggle } from "../../ui";
import { EditCharacter, HolderSelect } from "../people/Characters";
import { Handover } from "../people/Handover";
import { LinkMark } from "../people/LinkMark";
import { useGm } from "../table";
import type { ActorProps } from "./actor";
import { CrewName } from "./crews/CrewName";
import { BringAboard, Crewless, Latecomer } from "./Newcomers";
import { RosterRow } from "./RosterRow";

/** Several crews with more members than this between them would not fit the column. */
const MOST_UNFOLDED = 10;

/** Nobody waits in a scene that is over, or for a crewmate they do not have. */
function longestWait(encounter: Encounter): number {
  const able = encounter.crew.filter((member) => !member.unable);
  const alone = able.length < 2 && hasCrews(encounter);
  return encounter.outcome || alone ? 0 : Math.max(0, ...able.map((member) => member.waited));
}

function CrewMenu({ member, sheet }: { member: CrewView; sheet: SheetView }) {
  const { view, running, send } = useGm();
  const crews = crewsOf(view.encounter);
  const own = crewOfMember(view.encounter, member.id)?.id;
  const hasRoles = view.encounter && sceneParts(view.encounter.kind).roles;
  return (
    <>
      {running && (
        <Toggle
          label="Unable to act"
          hint={
            hasRoles
              ? "Takes no turns, and someone else may take the role."
              : "Makes no checks. You pass for them."
          }
          checked={member.unable}
          onChange={(unable) => send({ type: "mark_unable", character: member.id, unable })}
        />
      )}
      {running && crews.length > 0 && (
        <Chips
          label="Crew"
          options={crews.map((crew) => ({
            value: crew.id,
            label: <CrewName crew={crew} />,
            barred: crew.phase === "out" && crew.id !== own ? "That crew is out." : null,
          }))}
          value={own}
          onPick={(crew) =>
            crew === own || send({ type: "change_crew", character: member.id, aboard: true, crew })
          }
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
  if (turn?.assist) return <Badge tone="accent">Can assist</Badge>;
  return member.acted ? <Badge icon={Check}>Acted</Badge> : null;
}

/** The members of one crew. `children` are more rows. */
function Members(
  props: ActorProps & { encounter: Encounter; numbered?: boolean; children?: ComponentChildren },
) {
  const { encounter, numbered, children, ...acting } = props;
  const { view, offers, running, isConnected } = useGm();
  const longest = longestWait(encounter);
  return (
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
              shortcut={numbered && index < 9 ? `${index + 1}` : undefined}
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
      {children}
    </ul>
  );
}

/** One of several crews. In a long roster it starts folded, and only she unfolds it. */
function CrewGroup({ encounter, crew, ...acting }: ActorProps & { encounter: Encounter; crew: Crew }) {
  const { hasPlayerHere } = useGm();
  const [open] = useState(encounter.crew.length <= MOST_UNFOLDED);
  const { members } = crew;
  return (
    <details class="gm-crew-group" open={open}>
      <summary class="figure">
        <CrewName crew={crew} />{" "}
        <span class="gm-crew-count muted">
          <Wifi size={13} role="img" aria-label="Connected:" />
          {members.filter(hasPlayerHere).length}/{members.length}
        </span>
        <ChevronDown size={16} aria-hidden="true" />
      </summary>
      {members.length === 0 && <p class="muted small">Nobody is aboard, so it sits the rounds out.</p>}
      <Members encounter={asCrew(encounter, crew.id)} {...acting} />
    </details>
  );
}

export function CrewRoster({ encounter, ...acting }: ActorProps & { encounter: Encounter }) {
  const { view, gm, running, page, isConnected } = useGm();
  const crews = crewsOf(encounter);
  const ashore = Object.values(view.characters).filter(
    ({ id }) => running && !encounter.crew.some((m) => m.id === id),
  );
  const waiting = ashore.filter(({ id, player }) => gm.latecomers?.includes(id) || isConnected(player));
  const unfolded = encounter.crew.length <= MOST_UNFOLDED ? crews : [];
  const scopes = crews.length > 0 ? unfolded.map(({ id }) => asCrew(encounter, id)) : [encounter];
  return (
    <Panel
      title={crews.length > 0 ? "Crews" : "Crew"}
      icon={Users}
      actions={ashore.length > 0 && <BringAboard ashore={ashore} />}
    >
      {encounter.crew.length === 0 && <LinkButton href={page("crew")}>Add a character</LinkButton>}
      {crews.length > 0 ? (
        <>
          <div>
            {crews.map((crew) => (
              <CrewGroup key={crew.id} encounter={encounter} crew={crew} {...acting} />
            ))}
          </div>
          <Crewless sheets={waiting} crews={crews} />
        </>
      ) : (
        <Members encounter={encounter} numbered {...acting}>
          {waiting.map((sheet) => (
            <Latecomer key={sheet.id} sheet={sheet} game={encounter.kind} />
          ))}
        </Members>
      )}
      {scopes.some((scope) => longestWait(scope) > 0) && (
        <p class="gm-waited muted">
          <Hourglass class="gm-hourglass" size={14} aria-hidden="true" />
          Waited longest for a roll
        </p>
      )}
    </Panel>
  );
}
