import type { CombatView, EnemyView } from "../../net/protocol";
import { sampleBase, sampleCard, swing } from "../../overlay/sampleParts";
import type { Sample } from "../sample";
import { STARSHIP_LOOK } from "../starship/starshipSample";

function enemy(name: string, tactic: string, hp: number, successes: number): EnemyView {
  return {
    name,
    hp,
    successes,
    status: "in",
    tactic: sampleCard(tactic),
    rolled: true,
    foretold: null,
    in_cover: false,
    fleeing: false,
    max_hp: 5,
    threshold: 3,
    tier: 3,
    skill: 8,
    dc: 15,
  };
}

export const sample: Sample<CombatView> = (beat) => ({
  ...sampleBase({ ...STARSHIP_LOOK, target: "corsair" }, beat),
  kind: "combat",
  phase: "crew",
  hp: 4 - swing(beat).struck,
  max_hp: 5,
  enemies: {
    corsair: enemy("Corsair", "Open Fire", 3, 1 + swing(beat).gained),
    picket: enemy("Picket", "Flyby Stunt", 5, 0),
  },
  upgrades: [],
});
