import type { ChaseCrewView, EntrantView, RaceCrewView } from "../../net/protocol";
import { swing } from "../../overlay/sampleParts";
import type { Track } from "./types";

const OTHER_CRAFT = [
  "Iron Moth",
  "Last Orders",
  "Blue Shift",
  "Magpie",
  "Slow Tuesday",
  "Firebrand",
  "Dust Devil",
];
const PHASES = ["done", "action", "obstacle", "done"] as const;

type SharedCrewView = Pick<ChaseCrewView, keyof ChaseCrewView & keyof RaceCrewView>;

/** What turns a sample of one crew into one of several. The first two swap the lead with each beat. */
export function crewsSample<Own>(
  track: Track,
  { beat, crews: amount }: { beat: number; crews: number },
  damageOf: (seat: number) => Own,
  rivals: Record<string, { name: string; successes: number }> = {},
) {
  const { gained, struck } = swing(beat);
  const crafts = [track.craft, ...OTHER_CRAFT].slice(0, amount);
  const scores = [
    ...crafts.map((name, seat) => ({
      id: `crew${seat}`,
      name,
      crew: true,
      successes: [3 + gained, 3 + struck][seat] ?? seat % 3,
    })),
    ...Object.entries(rivals).map(([id, { name, successes }]) => ({ id, name, crew: false, successes })),
  ];
  const field: EntrantView[] = scores.map((entrant) => ({
    ...entrant,
    place: 1 + scores.filter(({ successes }) => successes > entrant.successes).length,
    out: false,
    picture: null,
  }));
  const crews = field.slice(0, amount).map(({ id, name, successes, place }, seat) => {
    const phase = PHASES[seat % PHASES.length] ?? null;
    const crew: SharedCrewView = {
      craft: name,
      craft_picture: null,
      members: [track.crew[seat]?.id ?? "Guest"],
      phase,
      successes,
      place,
      obstacle: track.obstacle && { ...track.obstacle, cleared: phase === "obstacle" ? null : true },
      laps: track.laps,
      plans: [],
      assist: null,
      effects: [],
      last_check: null,
      result: null,
      outcome: null,
    };
    return [id, { ...crew, ...damageOf(seat) }] as const;
  });
  return {
    phase: "crews" as const,
    podium: 1,
    crews: Object.fromEntries(crews),
    field: field.sort((one, other) => one.place - other.place),
    incidents: [{ seq: beat + 1, kind: "overtake" as const, by: `crew${struck}`, on: [`crew${gained}`] }],
  };
}
