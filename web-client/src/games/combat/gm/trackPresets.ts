import type { TrackPreset } from "../../../gm/setup/own/ownTracks";
import type { Card } from "../../../net/types";

/** The whole crew can work on it at once, so a lower goal would be reached in the first round. */
const WAY_OUT = 10;

function action(name: string, text: string, rest: Partial<Card>): Omit<Card, "id"> {
  return { name, text, game: "combat", kind: "action", ...rest };
}

function advancing(track: string): Partial<Card> {
  return {
    success: [{ do: "track", track, amount: 1 }],
    great: { by: 5, effects: [{ do: "track", track, amount: 2 }] },
  };
}

/** The ways to win other than by destroying every enemy. */
export const OTHER_VICTORIES: TrackPreset[] = [
  {
    label: "Hold out",
    gist: "The crew wins by lasting 5 rounds.",
    track: { name: "Rounds held", per_round: 1, goal: 5, ends: "success" },
  },
  {
    label: "Escape",
    gist: "One action finds a way out, and another takes it.",
    track: { name: "Way out", goal: WAY_OUT },
    cards: (track) => [
      action("Find a Way Out", "You look for a gap in their fire, and ready the ship to take it.", {
        preferred: ["computers", "engineering", "piloting"],
        ...advancing(track),
      }),
      action("Break Away", "You throw the ship through the gap.", {
        preferred: ["piloting"],
        needs: { track, at_least: WAY_OUT },
        success: [{ do: "end", result: "success" }],
        failure: [{ do: "hit" }],
      }),
    ],
  },
  {
    label: "Surrender",
    gist: "An action wears the enemy down, until it gives up.",
    track: { name: "Their doubt", goal: 6, ends: "success" },
    cards: (track) => [
      action("Demand Surrender", "You open a channel, and give them a reason to stop.", {
        preferred: ["bluff", "diplomacy", "intimidate"],
        check: "hard",
        ...advancing(track),
      }),
    ],
  },
];
