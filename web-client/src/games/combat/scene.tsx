import { Cpu } from "lucide-preact";
import type { CombatView, EnemyView, Outcome } from "../../net/protocol";
import { CardText } from "../../scene/CardFace";
import { Gauge, Hull } from "../../scene/Gauge";
import { Token } from "../../scene/Token";
import { successOrFailure, TAKING_ROLES } from "../../scene/wording";
import { count } from "../../ui/format";
import { Name } from "../../ui/Name";
import type { SceneParts } from "../scene";
import { shipLosses } from "../starship/shipLosses";
import { starshipScene } from "../starship/starshipScene";
import { CombatField } from "./CombatField";
import "../../scene/styles";
import "./combat.css";
import "./compact.css";

function countEnemies({ enemies }: CombatView, status: EnemyView["status"]): number {
  return Object.values(enemies).filter((enemy) => enemy.status === status).length;
}

function Gauges({ encounter: combat }: { encounter: CombatView }) {
  return (
    <>
      <Hull label="HP" left={combat.hp} of={combat.max_hp} />
      <Gauge label="Enemies" value={countEnemies(combat, "in")} of={Object.keys(combat.enemies).length} />
    </>
  );
}

function GaugesExplained({ encounter: { craft, hp, max_hp, dc } }: { encounter: CombatView }) {
  return (
    <>
      <p>
        <Name>{craft}</Name> has {hp} of {max_hp} HP, and is out at 0. Successes are banked against an enemy,
        and each full bank becomes a hit when the round ends.
      </p>
      {dc !== null && (
        <p>
          Its own DC is {dc}. Enemies roll against that, and so does the crew unless an action is against an
          enemy's DC.
        </p>
      )}
    </>
  );
}

/** An upgrade that has granted a status is shown as that status. */
function upgradeTokens({ upgrades }: CombatView) {
  return upgrades
    .filter(({ in_play }) => !in_play)
    .map(({ card, spent }) => (
      <Token
        key={`upgrade ${card.id}`}
        icon={Cpu}
        tone={spent ? "plain" : "accent"}
        title={card.name}
        text={<CardText card={card} />}
      >
        <b>
          <Name>{card.name}</Name>
        </b>{" "}
        {spent && "spent"}
      </Token>
    ));
}

function losses(combat: CombatView, outcome: Outcome) {
  const [out, fled] = [countEnemies(combat, "out"), countEnemies(combat, "fled")];
  return [
    `${combat.hp} of ${combat.max_hp} HP left`,
    ...shipLosses(outcome),
    out > 0 && `${count(out, "enemy", "enemies")} out`,
    fled > 0 && `${count(fled, "enemy", "enemies")} fled`,
  ];
}

export const scene: SceneParts<CombatView> = {
  ...starshipScene,
  phases: {
    roles: TAKING_ROLES,
    tactics: {
      name: "Enemy turn",
      meaning: "The enemies roll for their tactics.",
      awaited: "The enemies make their move",
    },
    crew: {
      name: "Crew turn",
      meaning: "Each character with a role may take one action, in any order.",
      awaited: "The crew chooses its moves",
    },
    attacks: {
      name: "Incoming",
      meaning: "The enemies roll the attacks that waited.",
      awaited: "The enemies attack",
    },
  },
  Field: CombatField,
  Gauges,
  GaugesExplained,
  opponents: { name: "Enemies", members: (combat) => combat.enemies },
  pool: ({ resolve, max_resolve }) => ({ name: "Resolve", short: "RP", left: resolve, of: max_resolve }),
  tokens: upgradeTokens,
  checkResult: successOrFailure,
  losses,
};
