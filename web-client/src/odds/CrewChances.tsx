import type { ReadonlySignal } from "@preact/signals";
import type { Forecast } from "../net/types";
import { CrewMark } from "../scene/CrewMark";
import { count, Name } from "../ui";
import { simulatedText } from "./Reading";
import "./odds.css";

/** The newest forecast of a set-up. It is `stale` while it is still of an earlier one. */
export type Chances = { forecast: Forecast; stale: boolean } | null;

function chanceOf({ crews = {} }: Forecast, crew: string): number | undefined {
  return Object.hasOwn(crews, crew) ? crews[crew] : undefined;
}

/** One crew's chance, for wherever the form shows that crew. */
export function CrewChance({ chances, crew }: { chances: ReadonlySignal<Chances>; crew: string }) {
  const { forecast, stale } = chances.value ?? {};
  const chance = forecast && chanceOf(forecast, crew);
  return (
    <p class={stale ? "odds-crew muted" : "odds-crew"}>
      <span class="figure">{chance === undefined ? "…" : simulatedText(chance)}</span>{" "}
      <span class="muted">to win</span>
    </p>
  );
}

export interface Runner {
  id: string;
  name: string;
  /** Why it has no chance to show. */
  idle: string | null;
}

/** Every crew's chance to win, in the crews' own order. */
export function CrewChances({ forecast, crews }: { forecast: Forecast; crews: readonly Runner[] }) {
  return (
    <div class="stack tight grow">
      <ol class="odds-crews" aria-label="Each crew’s chance to win">
        {crews.map(({ id, name, idle }, index) => {
          const chance = idle ? undefined : chanceOf(forecast, id);
          return (
            <li key={id} class={`crew-${index + 1}`}>
              <CrewMark crew={{ number: index + 1, craft: name }} /> <Name clip>{name}</Name>{" "}
              <span class={chance === undefined ? "muted small" : "figure"}>
                {idle ?? (chance === undefined ? "…" : simulatedText(chance))}
              </span>
              <span class="odds-share" style={{ width: `${100 * (chance ?? 0)}%` }} />
            </li>
          );
        })}
      </ol>
      <p class="muted small">
        To win{forecast.games > 0 && `, from ${count(forecast.games, "simulated game")}`}. Several crews may
        win, or none.
      </p>
    </div>
  );
}
