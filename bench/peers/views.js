import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The messages that Ionwake sent a spectator in the same game, each made ready beforehand by `prepare`. */
export function allViews(prepare) {
  return readFileSync(join(process.argv[2], "views.jsonl"), "utf8").split("\n").map(prepare);
}

export function recordedViews(prepare) {
  const views = allViews(prepare);
  let place = 0;
  return { current: () => views[place], next: () => views[++place] };
}
