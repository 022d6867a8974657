import { Users } from "lucide-preact";
import { Name } from "../ui/Name";
import type { Entrant } from "./contest";
import type { Crew } from "./crews";
import "./crewMark.css";

/** A crew's number on its colour. Where its name does not stand beside it, `alone` gives it to a screen reader. */
export function CrewMark({ crew, alone }: { crew: Pick<Crew, "number" | "craft">; alone?: boolean }) {
  const label = alone
    ? ({ role: "img", "aria-label": crew.craft, title: crew.craft } as const)
    : { "aria-hidden": true };
  return <span class={`crew-mark figure crew-${crew.number}`} data-mark={crew.number} {...label} />;
}

/** The classes that give an entrant's colour to `--crew`. */
export function paintOfEntrant({ crew, several }: Entrant): string {
  if (several) return `crew-${several.number}`;
  return crew ? "crew-only" : "crew-rival";
}

/** A rival has its initial in an outline. */
export function EntrantMark({ entrant }: { entrant: Entrant }) {
  const { crew, several, name } = entrant;
  if (several) return <CrewMark crew={several} />;
  return (
    <span
      class={`crew-mark figure ${paintOfEntrant(entrant)}`}
      data-mark={crew ? "" : [...name][0]}
      aria-hidden="true"
    >
      {crew && <Users />}
    </span>
  );
}

export function EntrantName({ entrant }: { entrant: Entrant }) {
  return (
    <span class="entrant-name">
      <EntrantMark entrant={entrant} />
      <Name clip>{entrant.name}</Name>{" "}
    </span>
  );
}
