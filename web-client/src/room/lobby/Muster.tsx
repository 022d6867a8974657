import { useEffect, useRef, useState } from "preact/hooks";
import type { Arrival, SpectatorView } from "../../net/protocol";
import { Name } from "../../ui/Name";
import { Face, paintOf } from "./Face";

const MOST_SHOWN = 40;
const ALL_ARRIVE_MS = 2400;
const LONGEST_GAP_MS = 280;

interface Member {
  /** Changes when someone takes the character, who then arrives again. */
  key: string;
  name: string;
  note: string | null;
  picture?: string | null | undefined;
  look: string;
}

/** While people can join, a character that nobody holds is on offer. Otherwise the GM may be playing them. */
export function membersOf({ characters }: SpectatorView, players: Arrival[], open: boolean): Member[] {
  const cast = Object.entries(characters).map(([id, { label, picture }]): Member => {
    const player = players.find((one) => one.characters.includes(id))?.name;
    const free = open && player === undefined;
    return {
      key: `${id} ${player !== undefined}`,
      name: label,
      note: free ? "Free to take" : player !== label ? (player ?? null) : null,
      picture,
      look: `${paintOf(characters, id)} ${free ? "muster-free" : ""}`,
    };
  });
  const choosing = players
    .filter((player) => player.characters.length === 0)
    .map(({ name }) => ({ key: `player:${name}`, name, note: "Choosing…", look: "muster-choosing" }));
  // In a crowd it is the characters that give way, since a newcomer looks for their own name.
  const room =
    cast.length + choosing.length > MOST_SHOWN ? Math.max(0, MOST_SHOWN - 1 - choosing.length) : cast.length;
  return [...cast.slice(0, room), ...choosing, ...cast.slice(room)];
}

function Tile({ member: { name, note, picture, look }, wait }: { member: Member; wait: number }) {
  const [delay] = useState(wait);
  return (
    <li class={look} style={{ "--wait": `${delay}ms` }}>
      <span class="muster-pad">
        <Face name={name} picture={picture} />
      </span>
      <b class="muster-name figure">
        <Name>{name}</Name>{" "}
      </b>
      {note && (
        <span class="muster-note">
          <Name clip>{note}</Name>
        </span>
      )}
    </li>
  );
}

function layoutOf(members: number): { size: string; across: number } {
  if (members <= 3) return { size: "few", across: members };
  if (members <= 8) return { size: "crew", across: members === 4 ? 4 : Math.ceil(members / 2) };
  if (members <= 15) return { size: "party", across: members <= 12 ? 4 : 5 };
  return { size: "crowd", across: members <= 30 ? 3 : 4 };
}

/** Those who are there when it opens arrive one by one, and anyone later at once. */
export function Muster({ members }: { members: Member[] }) {
  const opening = useRef(true);
  useEffect(() => {
    opening.current = false;
  }, []);
  const shown = members.slice(0, members.length > MOST_SHOWN ? MOST_SHOWN - 1 : undefined);
  const gap = opening.current ? Math.min(LONGEST_GAP_MS, ALL_ARRIVE_MS / shown.length) : 0;
  const { size, across } = layoutOf(members.length);
  return (
    <ul class={`muster muster-${size}`} style={{ "--across": across }} aria-label="The crew">
      {shown.map((member, index) => (
        <Tile key={member.key} member={member} wait={Math.round(index * gap)} />
      ))}
      {shown.length < members.length && <li class="muster-more">and {members.length - shown.length} more</li>}
    </ul>
  );
}
