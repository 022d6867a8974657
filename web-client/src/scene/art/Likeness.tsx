import type { ComponentChildren } from "preact";
import type { Adversary } from "../../net/protocol";
import { usePictureUrl } from "../../pictures/source";
import { BEAST, type Facet, MITE, STORM, SWARM } from "./menaces";
import "./craft.css";
import "./likeness.css";

export function painted(facets: readonly Facet[]) {
  return facets.map(([paint, outline]) => <path key={outline} class={paint} d={outline} />);
}

const DRAWINGS = {
  beast: () => painted(BEAST),
  storm: () => painted(STORM),
  swarm: () =>
    SWARM.map((place) => (
      <g key={place} transform={place}>
        {painted(MITE)}
      </g>
    )),
};

interface LikenessProps {
  look?: Adversary["look"];
  picture?: string | null | undefined;
  foe?: boolean;
  /** The game's own craft, for the look "ships". */
  children: ComponentChildren;
}

/** A craft or an opponent as the GM has it: her picture once that has arrived, and otherwise its look. */
export function Likeness({ look = "ships", picture, foe = false, children }: LikenessProps) {
  const url = usePictureUrl(picture);
  if (url) {
    return (
      <span class={foe ? "craft craft-pictured craft-foe" : "craft craft-pictured"}>
        <span class="wake" />
        <img src={url} alt="" />
      </span>
    );
  }
  if (look === "ships") return <>{children}</>;
  return (
    <span class={`craft menace menace-${look}`}>
      <svg viewBox="-80 -50 160 100" aria-hidden="true">
        {DRAWINGS[look]()}
      </svg>
    </span>
  );
}
