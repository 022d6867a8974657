import { Lightbulb } from "lucide-preact";
import type { Encounter } from "../games/registry";
import { Name } from "../ui/Name";
import { Token } from "./Token";

/** The stunts that wait for the GM's ruling, for someone who cannot hear the table. */
export function Pitches({ encounter }: { encounter: Encounter | null }) {
  if (!encounter?.pitches?.length) return null;
  return (
    <ul class="tokens" aria-label="Pitched stunts">
      {encounter.pitches.slice(0, 2).map(({ by, name, text }) => (
        <Token key={by} icon={Lightbulb} tone="special" title={`${name} pitches a stunt`} text={text}>
          <b>
            <Name>{name}</Name> pitches
          </b>{" "}
          <Name>{text}</Name>
        </Token>
      ))}
    </ul>
  );
}
