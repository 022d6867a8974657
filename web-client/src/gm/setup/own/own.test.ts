import { describe, expect, test } from "vitest";
import { FIRST_GAME } from "../../../games/registry";
import type { Card, Story, Track } from "../../../net/types";
import { joining, usualChoice } from "./library";
import { lackInTracks, type TrackPreset, withoutTrack, withPreset, withTrack } from "./ownTracks";
import { finishedStory, ownOccasions } from "./story";

const card = (id: string, rest: Partial<Card> = {}): Card => ({
  id,
  name: id,
  game: FIRST_GAME,
  kind: "action",
  ...rest,
});
const move = (track: string) => ({ do: "track", track, amount: 1 }) as const;
const ALARM: Track = { id: "alarm", name: "Alarm", goal: 4, ends: "failure" };

describe("a story as it is sent", () => {
  test("is nothing if she only opened its parts", () => {
    const opened: Story = {
      stakes: " ",
      opening: { text: "\n" },
      rounds: [{ round: 2 }],
      endings: [{ when: "failure", next: "deleted" }],
      handouts: [{}],
    };
    expect(finishedStory(opened, [])).toBeNull();
  });

  test("keeps an ending that only sets a cost of 0, and a link to a scene that is there", () => {
    const story: Story = { endings: [{ when: "disaster", percent: 0, next: "gone" }], next: "dock" };
    expect(finishedStory(story, ["dock"])).toMatchObject({
      endings: [{ when: "disaster", percent: 0, next: null }],
      next: "dock",
    });
  });
});

test("a scene can end by a track with a result, or by an effect however deep in a card", () => {
  const end = { do: "end", result: "success" } as const;
  const deep = card("trap", { great: { effects: [{ do: "grant", trigger: { effects: [end, end] } }] } });
  expect(ownOccasions([ALARM, { id: "tally", name: "Tally", goal: 3 }], [deep, card("plain")])).toEqual([
    { when: "failure", by: "alarm", label: "Alarm reaches 4" },
    { when: "success", by: "trap", label: "trap ends it in success" },
  ]);
});

describe("tracks", () => {
  test("a preset added twice takes new names and ids, and its card follows its own track", () => {
    const preset: TrackPreset = {
      label: "",
      gist: "",
      track: { name: "Data" },
      cards: (track) => [{ name: "Scan", game: FIRST_GAME, kind: "action", success: [move(track)] }],
    };
    const { tracks, cards } = withPreset(withPreset({}, preset, ["scan"]), preset, ["scan"]);
    expect(tracks.map(({ id, name }) => [id, name])).toEqual([
      ["track_data", "Data"],
      ["track_data_2", "Data 2"],
    ]);
    expect(cards.map(({ id, success }) => [id, success])).toEqual([
      ["scan_2", [move("track_data")]],
      ["scan_2_2", [move("track_data_2")]],
    ]);
  });

  test("deleting one takes it out of every card, and nothing else", () => {
    const user = card("user", {
      needs: { track: "alarm", at_least: 2 },
      success: [move("alarm"), move("data")],
      great: { by: 5, effects: [move("alarm")] },
      failure: [
        { do: "grant", bonus: 1, trigger: { on: "failure", effects: [move("alarm"), { do: "hit" }] } },
      ],
    });
    const other = card("other", { needs: { track: "data", at_least: 1 } });
    expect(withoutTrack({ tracks: [ALARM], cards: [user, other] }, "alarm")).toEqual({
      tracks: [],
      cards: [
        card("user", {
          needs: null,
          success: [move("data")],
          great: null,
          failure: [{ do: "grant", bonus: 1, trigger: { on: "failure", effects: [{ do: "hit" }] } }],
        }),
        other,
      ],
    });
  });

  test("a status whose only trigger was the track goes with it", () => {
    const user = card("user", { effects: [{ do: "grant", trigger: { effects: [move("alarm")] } }] });
    expect(withoutTrack({ tracks: [ALARM], cards: [user] }, "alarm").cards[0]?.effects).toEqual([]);
  });

  test("its ending follows it from failure to success", () => {
    const story: Story = { endings: [{ when: "failure", by: "alarm" }, { when: "failure" }] };
    expect(withTrack({ tracks: [ALARM], story }, { ...ALARM, ends: "success" }).story?.endings).toEqual([
      { when: "success", by: "alarm" },
      { when: "failure" },
    ]);
  });

  test("one that ends the scene needs a goal above its start", () => {
    expect(
      lackInTracks([
        { ...ALARM, start: 3 },
        { id: "a", name: "A", start: 9, goal: 2 },
      ]),
    ).toBeNull();
    expect(lackInTracks([{ ...ALARM, start: 4 }])).toBe("Give the track “Alarm” a goal above its start.");
  });
});

test("only rewordings join a new scene, and every card joins a set-up that names none", () => {
  const shelves = {
    builtIn: [card("evade"), card("scan", { kind: "obstacle" })],
    library: [card("evade"), card("scan")],
  };
  expect(usualChoice(shelves)).toEqual(["evade"]);
  expect(joining(null, shelves)).toEqual(["evade", "scan"]);
  expect(joining(["deleted", "scan"], shelves)).toEqual(["scan"]);
});
