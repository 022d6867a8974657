import { Medal, Star } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Encounter } from "../../games/registry";
import type { SpectatorView } from "../../net/protocol";
import { CrewMark } from "../../scene/CrewMark";
import { crewById } from "../../scene/crews";
import { Name } from "../../ui/Name";
import { Face, paintOf } from "../lobby/Face";
import { useAwardSound } from "../sounds";
import { DEAL_MS } from "./programme";
import { costsOf, Verdict } from "./Result";
import type { Winner } from "./useWinners";
import "./awards.css";

const MOST_IN_A_ROW = 4;

interface CardProps {
  view: SpectatorView;
  winner: Winner;
  state: "down" | "dealt" | "up";
}

function Card({ view: { characters, encounter }, winner: { id, name, crew, award }, state }: CardProps) {
  const place = useRef<HTMLLIElement>(null);
  // A card is held up in the middle of the table before it goes to its place.
  useLayoutEffect(() => {
    const [card, table] = [place.current, place.current?.parentElement];
    if (!card || !table) return;
    card.style.setProperty("--x", `${(table.clientWidth - card.offsetWidth) / 2 - card.offsetLeft}px`);
    card.style.setProperty("--y", `${(table.clientHeight - card.offsetHeight) / 2 - card.offsetTop}px`);
  }, [state]);
  const own = crewById(encounter, crew);
  const picture = Object.hasOwn(characters, id) ? characters[id]?.picture : null;
  return (
    <li ref={place} class={own ? `crew-${own.number}` : paintOf(characters, id)} data-state={state}>
      <div class="award-back" aria-hidden="true">
        <Medal />
      </div>
      {state !== "down" && (
        <div class="award">
          <Face name={name} picture={picture} />
          <span class="award-medal figure" aria-hidden="true">
            {award.figure || <Star />}
          </span>
          <p class="award-name figure">
            {own && <CrewMark crew={own} alone />}
            <Name clip>{name}</Name>
          </p>
          <h3>{award.title}</h3>
          <p class="award-line">{award.line}</p>
        </div>
      )}
    </li>
  );
}

interface AwardsProps {
  view: SpectatorView;
  encounter: Encounter;
  pages: Winner[][];
  page: number;
  dealt: number;
  dealing: boolean;
}

export function Awards({ view, encounter, pages, page, dealt, dealing }: AwardsProps) {
  useAwardSound(dealing ? dealt : 0);
  const winners = pages[page] ?? [];
  const rows = Math.ceil(winners.length / MOST_IN_A_ROW);
  return (
    <div class="awards" style={{ "--deal": `${DEAL_MS}ms` }}>
      <header>
        <h2>Awards</h2>
        {pages.length > 1 && (
          <p class="room-label">
            {page + 1} of {pages.length}
          </p>
        )}
      </header>
      <ol key={page} data-rows={rows} style={{ "--across": Math.ceil(winners.length / rows) }}>
        {winners.map((winner, index) => (
          <Card
            key={winner.id}
            view={view}
            winner={winner}
            state={index >= dealt ? "down" : dealing && index === dealt - 1 ? "dealt" : "up"}
          />
        ))}
      </ol>
      <footer>
        <p class="room-tag">
          <Verdict encounter={encounter} />
        </p>
        <p class="awards-costs">{costsOf(encounter).join(" · ")}</p>
      </footer>
    </div>
  );
}
