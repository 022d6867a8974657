import type { CardView, CheckView, EnemyView } from "../net/protocol";
import type { Encounter, SceneView } from "../scene/wording";

type GameKind = Encounter["kind"];

const CREW = { juno: "Juno Vale", brakk: "Brakk", sefi: "Sefi Oro", tock: "Tock-9" };
const ROLES = {
  chase: ["pilot", "gunner", "captain", "engineer"],
  race: ["driver", "operator", "navigator", "technician"],
  combat: ["pilot", "gunner", "captain", "engineer"],
};

function card(id: string, name: string, roles: string[] = [], emblem: string | null = null): CardView {
  return {
    id,
    emblem,
    name,
    roles,
    kind: "obstacle",
    text: "",
    consequences: [{ when: "Failure", what: "1 hit", tone: "bad" }],
  };
}

function check(kind: GameKind, beat: number): CheckView {
  const [sides, rolled, skill] =
    kind === "race" ? [10, beat % 2 ? 9 : 3, "Drive"] : [20, beat % 2 ? 16 : 5, "Piloting"];
  return {
    seq: beat + 1,
    by: "juno",
    name: CREW.juno,
    side: "crew",
    card: "Outmaneuver",
    skill: null,
    target: kind === "combat" ? "corsair" : null,
    sides,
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
    chance: kind === "race" ? 0.2 : 0.65,
    success: beat % 2 === 1,
  };
}

function enemy(name: string, tactic: string, hp: number, successes: number): EnemyView {
  return {
    name,
    hp,
    successes,
    status: "in",
    tactic: card("tactic", tactic),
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

function encounterOf(kind: GameKind, beat: number): Encounter {
  const [gained, struck] = [beat % 2, 1 - (beat % 2)];
  const ids = Object.keys(CREW);
  const common = {
    scene: 1,
    dice:
      kind === "race"
        ? { sides: 10, difficulty: "DV", must_beat: true }
        : { sides: 20, difficulty: "DC", must_beat: false },
    title: null,
    craft: kind === "race" ? "Night Heron" : "Paper Comet",
    round: 4,
    options: [],
    secret: false,
    dc: 15,
    effects: [],
    crew: ids.map((id) => ({ id, unable: false, acted: id === "juno", waited: 0 })),
    roles: Object.fromEntries(ids.map((id, seat) => [id, ROLES[kind][seat] ?? null])),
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
    last_check: check(kind, beat),
    outcome: null,
  };
  if (kind === "combat") {
    const enemies = {
      corsair: enemy("Corsair", "Open Fire", 3, 1 + gained),
      picket: enemy("Picket", "Flyby Stunt", 5, 0),
    };
    return { ...common, kind, phase: "crew", hp: 4 - struck, max_hp: 5, enemies, upgrades: [] };
  }
  const obstacle =
    kind === "race"
      ? card("roadblock", "Roadblock", ["driver", "operator"], "barrier")
      : card("debris_cloud", "Debris Cloud", ["gunner", "pilot"], "hail");
  const track = {
    ...common,
    phase: "obstacle" as const,
    rounds: 6,
    successes: 2 + gained,
    needed: 4,
    plans: [],
    obstacle: { card: obstacle, hard: false, cleared: null },
    laps: [true, gained > 0, true, null].map((success) => ({
      obstacle: null,
      cleared: null,
      action: null,
      success,
    })),
  };
  if (kind === "chase")
    return {
      ...track,
      kind,
      cr: 3,
      size: "medium",
      hits: 1 + struck,
      max_hits: 6,
      hull_points: 55,
      shield_points: 40,
      meter_shown: false,
    };
  const rivals = {
    viper: { name: "Viper", successes: 3, place: 1, acted: true, base: 10 },
    static: { name: "Static", successes: 1, place: 3, acted: true, base: 8 },
  };
  return {
    ...track,
    kind,
    sdp: 41 - 9 * struck,
    max_sdp: 50,
    sp: 11,
    max_sp: 13,
    place: 1 + struck,
    rivals,
    last_damage: null,
  };
}

/** An invented scene to place the overlay by. Odd beats bring a success, and even ones a failure and a hit. */
export function sampleView(kind: GameKind, beat: number): SceneView {
  const characters = Object.entries(CREW).map(([id, name]) => [
    id,
    { name, label: name, resolve: 3, max_resolve: 4, luck: 5, max_luck: 6 },
  ]);
  return { characters: Object.fromEntries(characters), encounter: encounterOf(kind, beat) };
}
