import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The views that Ionwake sent in the same game, each made ready beforehand by `prepare`. */
export function recordedViews(prepare) {
  const views = readFileSync(join(process.argv[2], "views.jsonl"), "utf8").split("\n").map(prepare);
  let place = 0;
  return { current: () => views[place], next: () => views[++place] };
}
