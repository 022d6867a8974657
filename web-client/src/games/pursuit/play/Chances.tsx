import type { Odds } from "../../../net/types";
import { percent } from "../../../ui";
import { DEGREES, type Degree } from "./degrees";

/** The head of the columns of `Chances`: each degree, and the Chase Points that it is worth. */
export function Worth() {
  return (
    <p class="degrees degrees-worth">
      {Object.values(DEGREES).map(({ name, short, worth, tone }) => (
        <span key={name} class={`tone-${tone}`}>
          <b class="figure">{worth}</b> <span aria-hidden="true">{short}</span>
          <span class="visually-hidden">for a {name.toLowerCase()}. </span>
        </span>
      ))}
    </p>
  );
}

/** The chance of each degree, unless that is secret. */
export function Chances({ odds: { degrees } }: { odds: Odds }) {
  if (!degrees) return null;
  return (
    <span class="degrees degrees-chances figure">
      {Object.entries(DEGREES).map(([degree, { name, tone }]) => {
        const chance = degrees[degree as Degree] ?? 0;
        return (
          <span
            key={degree}
            class={`tone-${chance ? tone : "plain"}`}
            style={{ "--filled": `${chance * 100}%` }}
          >
            <span class="visually-hidden">{name} </span>
            {percent(chance)}{" "}
          </span>
        );
      })}
    </span>
  );
}
