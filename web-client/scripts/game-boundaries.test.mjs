import { expect, test } from "vitest";
import { problemsIn } from "./game-boundaries.mjs";

test.each([
  ["scene/A.tsx", 'const a = encounter.kind !== "combat";', "names the game combat"],
  ["scene/A.tsx", 'const a = <Art game="race" />;', "names the game race"],
  ["gm/a.ts", 'const a = setup.type === "start_chase";', "names the game chase"],
  ["gm/a.ts", "const a = { race: 1 };", "names the game race"],
  ["gm/a.ts", "const a = known.combat;", "names the game combat"],
  ["gm/a.ts", "const a = encounter as RaceView;", "names the game race"],
  ["gm/a.ts", "type A = StartCombat;", "names the game combat"],
  ["play/a.ts", 'const a = "enemies" in view.encounter;', "tells the game by a field"],
  ["play/a.ts", "const a = encounter?.kind === FIRST_GAME;", "compares the game with a fixed one"],
  ["play/a.ts", "switch (encounter.kind) {}", "switches on the game"],
  ["play/a.ts", 'import { Car } from "../games/race/Car";', "imports from games/race"],
  ["play/a.ts", 'const a = import("../games/track/Laps");', "imports from games/track"],
  ["games/scene.ts", 'export * from "./chase";', "imports from games/chase"],
  ["games/combat/a.ts", 'import "../track/track.css";', "imports from games/track"],
  ["games/race/a.ts", 'import type { A } from "../chase/scene";', "imports from games/chase"],
  ["games/track/a.ts", 'import { Car } from "../race/Car";', "imports from games/race"],
  ["games/track/a.ts", 'const a = kind === "race";', "names the game race"],
  ["scene/a.css", '[data-game="race"] .gauge {}', "styles the game race"],
  ["games/track/a.css", ".field-chase {}", "styles the game chase"],
])("%s may not hold %s", (path, text, problem) => {
  expect(problemsIn(path, `\n${text}`)).toEqual([`${path}:2 ${problem}`]);
});

test.each([
  ["games/race/a.ts", 'import "../track/track.css"; const a: RaceView["kind"] = "race";'],
  ["games/track/a.ts", "type A = ChaseView | RaceView;"],
  ["games/race/a.css", '[data-game="race"] {}'],
  ["home/A.tsx", '// A race.\nconst a = <p title="Run the chase">A chase or a race</p>;'],
  ["prep/a.ts", "const a = card.game === game;"],
  ["scene/a.css", "/* As in a chase. */ .brace {}"],
])("%s may hold %s", (path, text) => {
  expect(problemsIn(path, text)).toEqual([]);
});
