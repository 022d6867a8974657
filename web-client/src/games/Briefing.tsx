import {
  Crosshair,
  Dices,
  Flag,
  type LucideIcon,
  Shield,
  Sparkles,
  Swords,
  TriangleAlert,
  Users,
  Zap,
} from "lucide-preact";
import { Emblem } from "../ui";
import type { GameKind } from "./games";
import "./games.css";

type Point = [icon: LucideIcon, title: string, text: string];

const ROLES: Point = [Users, "Take a role", "It decides what you can do. You may change it between rounds."];
const OBSTACLE: Point = [
  TriangleAlert,
  "First an obstacle",
  "Each round, one of you rolls to get past it. Failing costs a hit or a penalty.",
];
const ACTION: Point = [
  Zap,
  "Then one action",
  "Someone else takes one action to score. It cannot be last round’s. While you wait, back the plan that you like.",
];

const POINTS: Record<GameKind, Point[]> = {
  chase: [
    ROLES,
    OBSTACLE,
    ACTION,
    [Dices, "Roll a d20", "Add your bonus, and reach the DC. The ring on a move is your chance."],
    [Flag, "Win", "Have enough successes when the last round ends, with some hull left."],
  ],
  combat: [
    ROLES,
    [Swords, "The enemy moves", "Each round, every enemy picks a tactic. Tap a ship to see what it does."],
    [
      Dices,
      "Everyone acts at once",
      "Pick an action, roll a d20, add your bonus and reach the DC. A starred skill suits the action; any other faces a harder DC.",
    ],
    [
      Crosshair,
      "Fill their banks",
      "Successes fill the target’s bank. When the round ends, each full bank is a hit and costs it 1 HP.",
    ],
    [Sparkles, "Push it further", "After some successes you may spend 1 Resolve for more."],
    [Flag, "Win", "Knock out or drive off every enemy before your own HP run out."],
  ],
  race: [
    ROLES,
    OBSTACLE,
    ACTION,
    [
      Dices,
      "Roll a d10",
      "Add your bonus and any Luck that you spend, and beat the DV. A 10 adds a second die, and a 1 subtracts one.",
    ],
    [Shield, "Mind the vehicle", "A hit rolls damage. Armour (SP) stops some; the rest comes off its SDP."],
    [Flag, "Win", "Have enough successes when the last round ends. Outscore the rivals to come first."],
  ],
};

/** A game in half a minute, for someone who has not read its rules. */
export function Briefing({ game }: { game: GameKind }) {
  return (
    <ol class="briefing" aria-label={`How a ${game} works`}>
      {POINTS[game].map(([icon, title, text]) => (
        <li key={title}>
          <Emblem icon={icon} />
          <p class="grow muted">
            <b class="figure toned tone-accent">{title}</b> {text}
          </p>
        </li>
      ))}
    </ol>
  );
}
