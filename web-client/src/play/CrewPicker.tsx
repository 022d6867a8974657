import { Check, ChevronRight, Repeat } from "lucide-preact";
import { useState } from "preact/hooks";
import { nameOf, roleName, sceneParts } from "../games/scene";
import { useTable, useView } from "../net/context";
import type { ChangeCrew, Offers } from "../net/types";
import { CrewMark } from "../scene/CrewMark";
import { asCrew, type Crew, crewsOf } from "../scene/crews";
import { roleOf } from "../scene/wording";
import { Button, Dialog, Name, Names } from "../ui";
import "./crews.css";

export function crewPicksOf(offers: Offers | null, character: string): ChangeCrew[] {
  return offers?.crew_picks?.filter((pick) => pick.character === character) ?? [];
}

/** Every crew, with who is in it. One that is not offered keeps its row, so that no other moves. */
export function CrewPicker({ character, onPicked }: { character: string; onPicked?(): void }) {
  const table = useTable();
  const view = useView();
  const { encounter } = view;
  if (!encounter) return null;
  const picks = crewPicksOf(table.offers.value, character);
  const { gmTitle, health } = sceneParts(encounter.kind);
  const withRole = (id: string) =>
    roleOf(encounter, id) ? `${nameOf(view, id)} (${roleName(encounter, id)})` : nameOf(view, id);

  async function join(pick: ChangeCrew | undefined) {
    if (!pick || (await table.send(pick)).type === "accepted") onPicked?.();
  }

  return (
    <ul class="play-list play-crews" aria-label="Crews to join">
      {crewsOf(encounter).map((crew) => {
        const pick = picks.find((offered) => offered.crew === crew.id);
        const own = crew.members.includes(character);
        const reading = health?.(asCrew(encounter, crew.id)).reading;
        const Sign = own ? Check : ChevronRight;
        return (
          <li key={crew.id} class={`play-option crew-${crew.number} ${pick || own ? "" : "play-barred"}`}>
            <button type="button" aria-current={own} disabled={!pick && !own} onClick={() => join(pick)}>
              <CrewMark crew={crew} />
              <span class="grow">
                <span class="play-option-name figure">
                  <Name clip>{crew.craft}</Name>{" "}
                  <span class="play-crew-state">{crew.phase === "out" ? "Out" : reading}</span>
                </span>{" "}
                <span class="play-option-text">
                  {crew.members.length > 0 ? (
                    <Names names={crew.members.map(withRole)} />
                  ) : (
                    "Nobody aboard yet"
                  )}
                </span>{" "}
                {!pick && !own && crew.phase !== "out" && (
                  <span class="play-option-text">Only the {gmTitle.short} can put you in this crew now.</span>
                )}
              </span>
              {(pick || own) && <Sign size={20} aria-hidden="true" />}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** A character's crew, while another can still be picked. */
export function CrewSwitch({ character, crew }: { character: string; crew: Crew }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <section class="play-station play-own-crew" aria-label="Your crew">
      <CrewMark crew={crew} />
      <p class="grow play-option-name figure">
        <Name clip>{crew.craft}</Name>
      </p>
      <Button size="small" icon={Repeat} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Switch crew
      </Button>
      {open && (
        <Dialog title="Switch crew" onClose={close}>
          <CrewPicker character={character} onPicked={close} />
        </Dialog>
      )}
    </section>
  );
}
