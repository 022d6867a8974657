import { ChevronRight, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Encounter } from "../games/registry";
import { roleMark } from "../games/scene";
import { useTable } from "../net/context";
import type { PlayerView } from "../net/types";
import { CrewMark } from "../scene/CrewMark";
import { crewOfMember, hasCrews } from "../scene/crews";
import { Button, Empty, Name, words } from "../ui";
import { CharacterEditor } from "./CharacterEditor";
import { Face } from "./Face";
import { skillSummary } from "./skills";
import "./crews.css";

export function isAboard(encounter: Encounter | null, character: string): boolean {
  return Boolean(encounter?.crew.some(({ id }) => id === character));
}

export function hasVacancy({ encounter, characters }: PlayerView): boolean {
  return Boolean(encounter?.crew.some(({ id }) => characters[id]?.player === null));
}

/** A character's crew, where there are several. */
export function CrewLine({ encounter, character }: { encounter: Encounter | null; character: string }) {
  if (!hasCrews(encounter)) return null;
  const crew = crewOfMember(encounter, character);
  return (
    <span class="play-crew-line">
      {crew && <CrewMark crew={crew} />}
      {crew ? <Name clip>{crew.craft}</Name> : "No crew yet"}{" "}
    </span>
  );
}

/** The characters that nobody holds, one tap each, and the way to make a new one. */
export function Roster({ view, onHeld }: { view: PlayerView; onHeld?(): void }) {
  const table = useTable();
  const [making, setMaking] = useState(false);
  const sheets = Object.values(view.characters);
  const roles = view.encounter?.roles ?? {};
  const aboard = ({ id }: { id: string }) => Number(isAboard(view.encounter, id));
  const free = sheets.filter((sheet) => sheet.player === null).sort((a, b) => aboard(b) - aboard(a));
  const taken = sheets.filter((sheet) => sheet.player !== null && sheet.player !== table.seat.value?.player);

  async function claim(character: string) {
    if ((await table.send({ type: "claim_character", character })).type === "accepted") onHeld?.();
  }

  return (
    <div class="stack">
      <ul class="play-list play-roster tone-accent" aria-label="Free characters">
        {free.map((sheet) => (
          <li key={sheet.id} class="play-option play-move">
            <button type="button" onClick={() => claim(sheet.id)}>
              <Face sheet={sheet} icon={roleMark(view.encounter, roles[sheet.id])} />
              <span class="grow">
                <span class="play-option-name figure">
                  <Name>{sheet.label}</Name>{" "}
                  <span class="play-roster-role">{words(roles[sheet.id] ?? "")}</span>
                </span>{" "}
                <CrewLine encounter={view.encounter} character={sheet.id} />
                <span class="play-option-text">{skillSummary(sheet.skills, 2)}</span>
              </span>
              <ChevronRight size={20} aria-hidden="true" />
            </button>
          </li>
        ))}
      </ul>
      {free.length === 0 && (
        <Empty title="No character is free yet">
          Make your own from a name and a few numbers, or wait for the GM to add yours.
        </Empty>
      )}
      <Button
        variant={free.length === 0 ? "primary" : "plain"}
        icon={UserPlus}
        onClick={() => setMaking(true)}
      >
        Make a character
      </Button>
      {taken.length > 0 && (
        <div class="stack tight muted small">
          <h2 class="eyebrow">Taken</h2>
          {taken.map(({ id, label, player }) => (
            <p key={id}>
              <Name>{label}</Name>, played by <Name>{view.players[player ?? ""] ?? "someone"}</Name>{" "}
              <CrewLine encounter={view.encounter} character={id} />
            </p>
          ))}
          <p>Is one of these yours, on another device? Ask the GM to hand the seat over.</p>
        </div>
      )}
      {making && <CharacterEditor onClose={() => setMaking(false)} onSaved={onHeld} />}
    </div>
  );
}
