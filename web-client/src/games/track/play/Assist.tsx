import { Handshake } from "lucide-preact";
import { useTable } from "../../../net/context";
import type { AssistOffer, Odds, Turn } from "../../../net/types";
import { Breakdown, Gauge, sumLine } from "../../../play/Odds";
import { Roller } from "../../../play/Roller";
import { skillName } from "../../../play/skills";
import { Explain, Name, percent, signed, toast } from "../../../ui";
import type { Track } from "../types";
import "./assist.css";

const ABOUT =
  "One crewmate may help a declared check, with a skill of their own role. A failure does the check no harm. Nobody has to wait for it.";

/** The chance to help a crewmate's check. One roll declares and settles it. */
export function Assist({ encounter, offer }: { encounter: Track; offer: AssistOffer }) {
  const table = useTable();
  const { name, card, bonus, odds, command, cost } = offer;

  async function roll(dice?: number[]) {
    const answer = await table.send({ ...command, dice }, { quiet: true });
    if (answer.type !== "refused") return;
    if (answer.code === "stale") toast("Too late to assist: someone rolled first. It cost you nothing.");
    else toast(answer.message, "bad");
  }

  const about = (
    <>
      <p>{ABOUT}</p>
      <Breakdown odds={odds} rules={encounter.dice} />
    </>
  );
  return (
    <section class="play-assist" aria-label="Assist">
      <Explain title="Assist" class="play-assist-card" text={about}>
        <Gauge odds={odds} />
        <span class="grow">
          <span class="play-option-name figure">
            Assist <Name clip>{name}</Name>
          </span>{" "}
          <span class="play-option-text">
            <b>
              {skillName(command.skill)} {signed(odds.bonus)}
            </b>{" "}
            · Success: {signed(bonus)} to <Name>{card}</Name>
          </span>{" "}
          {cost && <span class="play-option-text play-risk">{cost}</span>}
        </span>
      </Explain>
      <Roller by={command.by} dice={odds.dice} label="Assist" onRoll={roll} />
    </section>
  );
}

/** How the help for the crew's check went. `odds` are those of the check, which include it. */
export function Assisted({ encounter, odds }: { encounter: Track; odds?: Odds }) {
  const { assist } = encounter;
  if (!assist) return null;
  return (
    <p class={`play-assisted tone-${assist.bonus ? "good" : "plain"}`}>
      <Handshake size={16} aria-hidden="true" />
      <Name clip>{assist.name}</Name>{" "}
      {assist.bonus ? <b>helps: {signed(assist.bonus)}</b> : <span>could not help</span>}{" "}
      {odds && assist.bonus > 0 && (
        <span class="play-assisted-sum figure">
          {sumLine(odds, encounter.dice)}
          {odds.chance !== null && ` · ${percent(odds.chance)}`}
        </span>
      )}
    </p>
  );
}

export function AssistOrItsResult({ encounter, turn }: { encounter: Track; turn: Turn }) {
  return turn.assist ? (
    <Assist encounter={encounter} offer={turn.assist} />
  ) : (
    <Assisted encounter={encounter} />
  );
}
