import type { Encounter } from "../games/registry";
import type { CardView, CheckView } from "../net/protocol";
import type { SceneView } from "../scene/wording";

const CREW = { juno: "Juno Vale", brakk: "Brakk", sefi: "Sefi Oro", tock: "Tock-9" };

export const SAMPLE_CHARACTERS: SceneView["characters"] = Object.fromEntries(
  Object.entries(CREW).map(([id, name]) => [
    id,
    { name, label: name, resolve: 3, max_resolve: 4, luck: 5, max_luck: 6 },
  ]),
);

/** What sets one game's sample apart. */
export interface SampleLook {
  craft: string;
  roles: string[];
  dice: Encounter["dice"];
  skill: string;
  /** The die of a success and of a failure, with +7 against 15, and the chance of that check. */
  faces: [made: number, failed: number];
  chance: number;
  target?: string;
}

/** Odd beats bring a success, and even ones a failure and a hit. */
export function swing(beat: number) {
  return { gained: beat % 2, struck: 1 - (beat % 2) };
}

export function sampleCard(
  name: string,
  roles: string[] = [],
  art: Pick<CardView, "emblem" | "drawing"> = {},
): CardView {
  return {
    id: "sample",
    name,
    roles,
    ...art,
    kind: "obstacle",
    text: "",
    consequences: [{ when: "Failure", what: "1 hit", tone: "bad" }],
  };
}

function check({ dice, skill, faces, chance, target }: SampleLook, beat: number): CheckView {
  const success = swing(beat).gained > 0;
  const rolled = faces[success ? 0 : 1];
  return {
    seq: beat + 1,
    by: "juno",
    name: CREW.juno,
    side: "crew",
    card: "Outmaneuver",
    skill: null,
    target: target ?? null,
    sides: dice.sides,
    keep: "one",
    typed: false,
    dice: [rolled],
    rolled,
    parts: [
      { source: skill, amount: 9 },
      { source: "Stall", amount: -2 },
    ],
    total: rolled + 7,
    dc_parts: [],
    dc: 15,
    chance,
    success,
  };
}

/** The fields that every game's view has. */
export function sampleBase(look: SampleLook, beat: number) {
  const ids = Object.keys(CREW);
  return {
    scene: 1,
    title: null,
    craft: look.craft,
    dice: look.dice,
    round: 4,
    options: [],
    secret: false,
    dc: 15,
    effects: [],
    crew: ids.map((id) => ({ id, unable: false, acted: id === "juno", waited: 0 })),
    roles: Object.fromEntries(ids.map((id, seat) => [id, look.roles[seat] ?? null])),
    statuses: [
      {
        id: 1,
        source: "False Alarm",
        holder: ":crew",
        text: "−1 to the next action",
        tone: "bad" as const,
        active: true,
      },
    ],
    declarations: [{ by: "brakk", name: CREW.brakk, card: "Covering Fire", skill: null, target: null }],
    last_check: check(look, beat),
    outcome: null,
    tracks: {
      data: {
        name: "Stolen data",
        value: 2 + swing(beat).gained,
        goal: 5,
        ends: "success" as const,
        per_round: 0,
        secret: false,
      },
      alarm: {
        name: "Alarm",
        value: 1 + swing(beat).struck,
        goal: 4,
        ends: "failure" as const,
        per_round: 0,
        secret: false,
      },
    },
    story: {
      stakes: "Get the harbour's ledgers out before anyone knows that they are gone.",
      backdrop: null,
      opening: null,
      round: {
        title: "Company",
        text: "Every light on the dock comes on at once. Someone has counted the crates.",
      },
      ending: null,
    },
  };
}
