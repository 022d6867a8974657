import type { PursuitView } from "../../net/protocol";
import { type SampleLook, sampleBase, swing } from "../../overlay/sampleParts";
import type { Sample } from "../sample";

const LOOK: SampleLook = {
  craft: "The crew",
  roles: [],
  dice: { sides: 20, difficulty: "DC", must_beat: false },
  skill: "Acrobatics",
  faces: [14, 5],
  chance: 0.65,
};

const CART = { id: "cart", name: "Toppled Cart", points: 3, emblem: "wheel", drawing: "toppled_cart" };

export const sample: Sample<PursuitView> = (beat) => {
  const base = sampleBase(LOOK, beat);
  const { gained } = swing(beat);
  const degree = gained ? "success" : "failure";
  return {
    ...base,
    kind: "pursuit",
    phase: "turns",
    round: 3,
    dc: null,
    statuses: [],
    declarations: base.declarations.map((declared) => ({ ...declared, card: CART.name })),
    last_check: { ...base.last_check, card: CART.name, parts: [{ source: LOOK.skill, amount: 7 }], degree },
    mode: "run_away",
    terrain: "city",
    length: 6,
    cleared: 2,
    points: 1 + gained,
    foe: 0,
    pace: 1,
    gap: 4,
    rounds: null,
    foe_first: false,
    opponent: { name: "The Harbour Watch", look: "people" },
    reached: [
      { id: "gate", name: "Dock Gate", points: 2, emblem: "barrier", drawing: null },
      { id: "crowd", name: "Fish Market", points: 3, emblem: "squeeze", drawing: null },
      CART,
    ],
    obstacle: {
      ...CART,
      text: "A cart lies across the lane, and its melons are still rolling.",
      picture: null,
      approaches: [
        { skill: "acrobatics", name: "Acrobatics", dc: 15 },
        { skill: "athletics", name: "Athletics", dc: 18 },
      ],
      consequences: [],
    },
    turns: [{ by: "juno", kind: "check", leg: 2, points: gained, degree }],
    rounds_here: 0,
    meter_shown: false,
  };
};
