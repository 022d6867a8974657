import type { Odds } from "../../../net/types";
import { percent } from "../../../ui";
import { degreeOf } from "../stage/degrees";

const COLUMNS = [
  { degree: "critical_success", heading: "Critical", worth: "+2", tone: "good" },
  { degree: "success", heading: "Success", worth: "+1", tone: "accent" },
  { degree: "failure", heading: "Failure", worth: "0", tone: "plain" },
  { degree: "critical_failure", heading: "Crit. fail", worth: "−1", tone: "bad" },
] as const;

/** The head of the columns of `Chances`: each degree, and the Chase Points that it is worth. */
export function Worth() {
  return (
    <p class="degrees degrees-worth">
      {COLUMNS.map(({ degree, heading, worth, tone }) => (
        <span key={degree} class={`tone-${tone}`}>
          <b class="figure">{worth}</b> <span aria-hidden="true">{heading}</span>
          <span class="visually-hidden">for a {degreeOf({ degree }).word.toLowerCase()}. </span>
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
      {COLUMNS.map(({ degree, tone }) => {
        const chance = degrees[degree];
        return (
          <span
            key={degree}
            class={`tone-${chance ? tone : "plain"}`}
            style={{ "--filled": `${chance * 100}%` }}
          >
            <span class="visually-hidden">{degreeOf({ degree }).word} </span>
            {percent(chance)}{" "}
          </span>
        );
      })}
    </span>
  );
}
