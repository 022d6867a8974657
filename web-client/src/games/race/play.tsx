import { Dices, Flame, Shield, Swords } from "lucide-preact";
import { useTable } from "../../net/context";
import type { DamageOffer, RaceView } from "../../net/types";
import { diceName } from "../../play/dice";
import { Roller } from "../../play/Roller";
import { RoleSkills } from "../../play/SkillFields";
import { rollableSkills } from "../../play/skills";
import { asCrew, crewById, hasCrews } from "../../scene/crews";
import { Empty } from "../../ui";
import type { BriefingPoint, PlayParts, SheetRules } from "../play";
import { roundPoints, winPoint } from "../track/play/briefing";
import { trackPlay } from "../track/play/trackPlay";

function Damage({ race, offer }: { race: RaceView; offer: Required<DamageOffer> }) {
  const table = useTable();
  const { by } = offer;
  const { sp, sdp } = asCrew(race, by);
  return (
    <div class="play-declared">
      <Empty icon={Flame} tone="bad" title={`Hit by ${offer.source}`}>
        Roll {diceName(offer.dice)}. {sp > 0 ? `The armour stops ${sp}, and the rest` : "All of it"} comes off
        the vehicle’s {sdp} SDP. At 0 {crewById(race, by) ? "the crew is out" : "the race is lost"}.
      </Empty>
      <div class="play-dock">
        <Roller by={by} dice={offer.dice} onRoll={(dice) => table.send({ type: "roll", by, dice })} />
      </div>
    </div>
  );
}

const CYBERPUNK: SheetRules = {
  name: "Cyberpunk RED",
  levels: false,
  pool: {
    field: "luck",
    name: "Luck",
    text: "In a race, each point of Luck adds 1 to a check. Choose how many before you roll. The GM restores the points.",
  },
  ownSkills:
    /^(autofire|drive_land_vehicle|handgun|heavy_weapons|local_expert|shoulder_arms|tactics|.+_tech)$/,
  recognises: ({ max_luck, max_resolve }) => Boolean(max_luck) && !max_resolve,
  recognisesFile: (stated) => !stated.includes("level"),
  importedSkills: (known) => rollableSkills(known.race),
  SkillFields: ({ known, ...fields }) => (
    <RoleSkills {...fields} game={known.race} total="STAT and skill level add up to" />
  ),
};

const FIGHT: BriefingPoint = [
  Swords,
  "Fight for your place",
  "A driver can Sideswipe a crew that is close: a success scores and hits them, and a failure hits you. Covering Fire spoils a crew’s driving next round. At 0 SDP a crew is out.",
];

export const play: PlayParts<RaceView> = {
  ...trackPlay,
  briefing: (race) => [
    ...roundPoints(race),
    [
      Dices,
      "Roll a d10",
      "Add your bonus and any Luck that you spend, and beat the DV. A 10 adds a second die, and a 1 subtracts one.",
    ],
    [Shield, "Mind the vehicle", "A hit rolls damage. Armour (SP) stops some; the rest comes off its SDP."],
    ...(hasCrews(race) ? [FIGHT] : []),
    winPoint(race, "Have enough successes when the last round ends. Outscore the rivals to come first."),
  ],
  sheet: CYBERPUNK,
  openRolls: (race, { damage, gm }) =>
    [damage, ...(gm?.crews ?? []).map((step) => step.damage)]
      .filter((offer) => offer !== null)
      .map(({ by = "vehicle", ...offer }) => ({
        by,
        title: "Damage",
        prompt: crewById(race, by) ? "Roll your crew’s damage." : "Anyone may roll the damage.",
        controls: <Damage race={race} offer={{ ...offer, by }} />,
      })),
};
