import { Cpu } from "lucide-preact";
import { lackOfNames } from "../../../gm/setup/Craft";
import { CrewPanel } from "../../../gm/setup/CrewPanel";
import { Effects, Options, Ticklist } from "../../../gm/setup/Extras";
import { difficultyFigure, xpFigure } from "../../../gm/setup/figures";
import { OwnPanel } from "../../../gm/setup/own/OwnPanel";
import { ScenePanel } from "../../../gm/setup/ScenePanel";
import type { PartProps } from "../../../gm/setup/setup";
import { useStock } from "../../../gm/setup/stock";
import type { Appraisal, Enemy, StartCombat } from "../../../net/types";
import { hasOwnLook } from "../../../prep/LookFields";
import { count, Panel, tierName } from "../../../ui";
import type { Figure, FormProps, SetupParts } from "../../setup";
import { nextShip, SHIP_COSTS, SHIP_SHELF, ShipPanel } from "../../starship/gm/ship";
import { Enemies } from "./Enemies";
import { EnemyLooks } from "./EnemyLooks";
import { OTHER_VICTORIES } from "./trackPresets";

function Upgrades({ setup: { ship }, onChange }: PartProps<StartCombat>) {
  return (
    <Panel class="gm-setup-wide" title="Ship upgrades" icon={Cpu} tone="special">
      <Ticklist
        cards={useStock("combat").cards("upgrade")}
        picked={ship.upgrades ?? []}
        onChange={(upgrades) => onChange({ ship: { ...ship, upgrades } })}
      />
    </Panel>
  );
}

function Form({ draft, refitOf }: FormProps<StartCombat>) {
  const { setup, change, appraisal } = draft;
  const part = { setup, onChange: change };
  const refit = refitOf(0);
  function upgrade(edits: Partial<StartCombat>) {
    refit.edited();
    change(edits);
  }
  return (
    <>
      <Enemies {...part} appraisal={appraisal.data} />
      <ScenePanel {...part} />
      <ShipPanel craft={setup.ship} only="tier" refit={refit} onChange={(ship) => change({ ship })} />
      <OwnPanel
        draft={draft}
        opponent={{
          label: "Looks",
          held: setup.enemies.filter(hasOwnLook).length,
          fields: <EnemyLooks {...part} />,
        }}
      />
      <CrewPanel {...part} />
      <Options draft={draft} />
      <Upgrades setup={setup} onChange={upgrade} />
      <Effects {...part} />
    </>
  );
}

function figures(appraisal: Appraisal): Figure[] {
  const { difficulty, party_level } = appraisal;
  return [
    difficultyFigure(
      "DC",
      "The DC of the crew’s own ship: for enemy checks, and for crew actions with no target.",
      appraisal,
    ),
    [
      "Enemy tier",
      difficulty && tierName(difficulty.tier),
      "The enemies’ tiers combined. Against the ship’s, it gives the difficulty.",
    ],
    ["Party level", difficulty && party_level, "The crew’s average level, adjusted for its size."],
    xpFigure(appraisal),
  ];
}

export const combatSetup: SetupParts<StartCombat> = {
  // Unlike a set-up that can start, a draft may have no enemy.
  blank: (view) => ({ type: "start_combat", ship: nextShip(view), enemies: [] as Enemy[] }) as StartCombat,
  Form,
  summary: ({ enemies }) => count(enemies.length, "enemy", "enemies"),
  lack: ({ ship, enemies }) =>
    lackOfNames([ship, ...enemies]) ??
    (enemies.length === 0 ? "Add an enemy to see how hard this is." : null),
  figures,
  chart: {
    policy:
      "Each simulated character takes the action that should score most against the weakest enemy, and repairs the ship when it is under half. Enemies take the suggested tactics and never flee. The chart moves every enemy’s tier together.",
    level: ({ enemies }) => Math.max(1, ...enemies.map(({ tier }) => Math.floor(tier))),
  },
  craft: { ...SHIP_SHELF, of: ({ ship }) => ship },
  endings: {
    rows: [
      { when: "success", label: "Success" },
      { when: "failure", label: "Failure, with the ship still flying" },
      { when: "disaster", label: "Disaster: the ship is at 0 HP" },
    ],
    costs: SHIP_COSTS,
  },
  trackPresets: OTHER_VICTORIES,
  ownKinds: ["action", "tactic", "effect"],
  cards: {
    kind: "upgrade",
    ids: ({ ship }) => ship.upgrades ?? [],
    keeping: (setup, exists) => ({
      ...setup,
      ship: { ...setup.ship, upgrades: setup.ship.upgrades?.filter(exists) },
    }),
  },
};
