import { expect, test } from "vitest";
import { FIRST_GAME } from "../../games/registry";
import { sampleView } from "../../games/sample";
import type { CheckView, SpectatorView } from "../../net/protocol";
import { ROLL_MS } from "../../scene/suspense";
import type { Frame } from "./beats";
import { begin, cutTo, FINALE_MS, MOST_BEHIND_MS, onShow, receive } from "./director";

const WON = { outcome: { result: "success" } };
const CREWS = 8;

/** The first game's sample, which has an obstacle, and hits to take. */
const SAMPLE = sampleView(FIRST_GAME, 1, 1);
const QUIET = { scene: 2, round: 1, hits: 0, phase: "action", obstacle: null, plans: [], declarations: [] };
const CARD = { id: "rocks", name: "Rocks", roles: [], consequences: [] };
const OBSTACLE = { obstacle: { card: CARD, hard: false, cleared: null }, phase: "obstacle" };
const OPENING = { story: { stakes: "", opening: { text: "It was a dark night. ".repeat(10) } } };

function checkAt(seq: number, fields: Partial<CheckView> = {}) {
  return { ...SAMPLE.encounter?.last_check, seq, ...fields } as CheckView;
}

/** A screen, and a table that changes a field at a time. */
class Screen {
  now = 0;
  frame: Frame;
  direction;

  constructor(scene: object | null = {}) {
    const encounter = scene && {
      ...SAMPLE.encounter,
      ...QUIET,
      tracks: {},
      story: null,
      last_check: null,
      ...scene,
    };
    const view = { ...SAMPLE, name: "Friday", playback: null, showing: null, encounter } as SpectatorView;
    this.frame = { seq: 10, view, journal: [], rolls: null, rewound: 0 };
    this.direction = begin(this.frame, 0);
  }

  get show() {
    return onShow(this.direction, this.now);
  }

  change(scene: object, frame: Partial<Frame> = {}, rest: Partial<SpectatorView> = {}, take = receive) {
    const { seq, view } = this.frame;
    const encounter = { ...view.encounter, ...scene } as SpectatorView["encounter"];
    this.frame = {
      ...this.frame,
      seq: seq + 1,
      rolls: null,
      view: { ...view, encounter, ...rest },
      ...frame,
    };
    this.direction = take(this.direction, this.frame, this.now);
    return this;
  }

  roll(scene: object = {}, fields: Partial<CheckView> = {}) {
    return this.change({ last_check: checkAt(this.frame.seq + 1, fields), ...scene });
  }

  wait(ms: number) {
    this.now += ms;
    return this;
  }

  /** Lets it play out, as far as the beat that it rests on. */
  beats(): string[] {
    const { beat, until } = this.show;
    if (until === null || beat.kind === "finale") return [beat.kind];
    this.now = until;
    const rest = this.beats();
    return rest[0] === beat.kind ? rest : [beat.kind, ...rest];
  }
}

test("a page that opens replays nothing, and after an ended scene shows the lobby", () => {
  expect(new Screen(null).beats()).toEqual(["lobby"]);
  expect(new Screen({ round: 3, last_check: checkAt(9) }).beats()).toEqual(["scene"]);
  expect(new Screen(OBSTACLE).beats()).toEqual(["obstacle"]);
  expect(new Screen(WON).beats()).toEqual(["lobby"]);
});

test("a new scene has its title, its opening and then its obstacle", () => {
  const screen = new Screen(WON).change({ scene: 11, outcome: null, ...OPENING, ...OBSTACLE });
  expect(screen.beats()).toEqual(["title", "story", "obstacle"]);
});

test("a roll keeps the view from before it on show, and then tells what followed", () => {
  const screen = new Screen().roll({ hits: 2, round: 2 });
  const stages = [0, ROLL_MS.tumble, ROLL_MS.hold, ROLL_MS.verdict].map((at) => onShow(screen.direction, at));
  expect(stages.map(({ stage }) => stage)).toEqual(["tumble", "hold", "landed", "verdict"]);
  expect(stages.map(({ frame }) => frame.seq)).toEqual([10, 10, 10, 10]);
  expect(screen.direction.queue[1]?.beat).toMatchObject({ hits: [{ loss: "2 hits" }] });
  expect(screen.beats()).toEqual(["roll", "hit", "round", "scene"]);
  expect(screen.show.frame.seq).toBe(11);
});

test("a view that comes while the die is in the air waits for it too", () => {
  const screen = new Screen().roll().wait(200).change(WON);
  expect(screen.wait(ROLL_MS.hold).show).toMatchObject({ stage: "landed", frame: { seq: 10 } });
  expect(screen.beats()).toEqual(["roll", "finale"]);
});

test("a roll cuts any other beat short, so that it lands when the phones expect", () => {
  const screen = new Screen().change(OBSTACLE).wait(100).roll();
  expect(screen.show).toMatchObject({ stage: "tumble", until: 100 + ROLL_MS.tumble });
});

test("rolls that come during another are thrown together, and their hits follow them", () => {
  const screen = new Screen();
  for (let crew = 0; crew < CREWS; crew++) screen.roll(crew === 3 ? { hits: 1 } : {}).wait(100);
  const rolls = screen.direction.queue.flatMap(({ beat }) =>
    beat.kind === "roll" ? [beat.rolls.length] : [],
  );
  expect(rolls).toEqual([1, CREWS - 1]);
  expect(screen.beats()).toEqual(["roll", "hit", "scene"]);
});

test("all the checks of one entry are thrown together", () => {
  const checks = ["a", "b", "c"].map((by) => checkAt(11, { by }));
  const screen = new Screen().change({ last_check: checks[2] }, { rolls: { odds: {}, checks } });
  expect(screen.show.beat).toMatchObject({ rolls: checks.map((check) => ({ check })) });
});

test("skipped views lose no crew's roll", () => {
  const several = sampleView(FIRST_GAME, 1, 3).encounter ?? {};
  const crews = Object.entries((several as { crews: object }).crews);
  const at = (seq: (place: number) => number) =>
    Object.fromEntries(crews.map(([id, crew], place) => [id, { ...crew, last_check: checkAt(seq(place)) }]));
  const screen = new Screen({ crews: at(() => 5) }).change({ crews: at((place) => 13 - place) }, { seq: 14 });
  expect(screen.show.beat).toMatchObject({ rolls: [{ seq: 11 }, { seq: 12 }, { seq: 13 }] });
});

test.each([50, 400, 1100, 2500])(
  "with a move every %i ms, no result is early and none is far behind",
  (gap) => {
    const screen = new Screen();
    const came = new Map<number, number>();
    const landed = new Set<number>();
    const rolled: number[] = [];
    for (let tick = 0; tick < 600; tick++, screen.wait(50)) {
      const move = (tick * 50) / gap;
      if (Number.isInteger(move)) {
        if (move % 7 === 5) screen.change({ round: move, ...OBSTACLE });
        else if (move % 7 < 3) rolled.push(screen.roll().frame.seq);
        else screen.change({});
        came.set(screen.frame.seq, screen.now);
      }
      const { beat, stage, frame } = screen.show;
      if (beat.kind === "roll" && stage === "verdict") for (const { seq } of beat.rolls) landed.add(seq);
      const told = frame.view.encounter?.last_check?.seq;
      expect(told === undefined || landed.has(told)).toBe(true);
      const newest = Math.max(0, ...landed);
      const awaited = rolled.find((seq) => seq > newest);
      expect(screen.now - (came.get(awaited ?? 0) ?? screen.now)).toBeLessThan(MOST_BEHIND_MS + 500);
    }
  },
);

test("a tab whose timers slept finds the present", () => {
  const screen = new Screen().roll({ hits: 1, round: 2 }).wait(60_000);
  expect(screen.show).toMatchObject({ beat: { kind: "scene" }, frame: { seq: 11 }, until: null });
});

test("an undo, a redo and a new link go to the present at once", () => {
  const screen = new Screen().roll({ hits: 1, round: 2 }).wait(300);
  const present = { beat: { kind: "scene" }, until: null };
  expect(screen.change({ hits: 0, round: 1, last_check: null }, { rewound: 12 }).show).toMatchObject(present);
  expect(screen.change({ hits: 1, round: 2 }, { rewound: 13 }).show).toMatchObject(present);
  expect(screen.change({ hits: 3, last_check: checkAt(14) }, {}, {}, cutTo).show).toMatchObject(present);
});

test("a correction is no hit", () => {
  const journal = [{ seq: 11, at: 0, lines: [], undone: false, tone: "plain" as const, correction: true }];
  expect(new Screen().change({ hits: 2 }, { journal }).beats()).toEqual(["scene"]);
});

test("the finale gives way to the lobby after some minutes", () => {
  const screen = new Screen().change(WON);
  expect(screen.wait(FINALE_MS - 1).change({}).show.beat.kind).toBe("finale");
  expect(screen.wait(1).show.beat.kind).toBe("lobby");
});

test("a reroll reopens an ended scene, with no title or story", () => {
  const screen = new Screen({ round: 3, ...OPENING }).roll(WON);
  expect(screen.beats()).toEqual(["roll", "scene", "finale"]);
  expect(screen.roll({ outcome: null }, { reroll: true }).beats()).toEqual(["roll", "scene"]);
});

test("a poll stays until it closes, and its winner comes before the obstacle", () => {
  const poll = { id: 11, choices: [CARD], votes: null, winner: null };
  const screen = new Screen().change({ poll });
  expect(screen.beats()).toEqual(["poll"]);
  screen.change({ poll: { ...poll, winner: CARD.id }, ...OBSTACLE });
  expect(screen.beats()).toEqual(["winner", "obstacle"]);
});

test("a declaration waits for the story, and leaves the screen when it is withdrawn", () => {
  const screen = new Screen().change(OPENING).wait(3000);
  screen.change({ declarations: [{ by: "kit", card: "Ram" }] });
  expect(screen.show.beat.kind).toBe("story");
  screen.now = screen.show.until ?? 0;
  expect(screen.show.beat.kind).toBe("ready");
  expect(screen.change({ declarations: [] }).show.beat.kind).toBe("scene");
});

test("what the GM shows fills the screen until play goes on", () => {
  const screen = new Screen().change({}, {}, { showing: { seq: 11, title: "Map", text: "", picture: null } });
  expect(screen.change({}).beats()).toEqual(["shown"]);
  expect(screen.roll().beats()).toEqual(["roll", "scene"]);
});

test("a page that opens during a poll shows the poll, and not what the GM showed before it", () => {
  const { frame } = new Screen({ phase: "roles", poll: { id: 10, choices: [], votes: null, winner: null } });
  const view = { ...frame.view, showing: { seq: 9, title: "Map", text: "", picture: null } };
  const openedAfter = (seq: number) =>
    onShow(begin({ ...frame, view, journal: [{ seq }] as unknown as Frame["journal"] }, 0), 0).beat.kind;
  expect([openedAfter(9), openedAfter(10)]).toEqual(["shown", "poll"]);
});
