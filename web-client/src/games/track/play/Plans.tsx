import { ThumbsUp } from "lucide-preact";
import { useTable, useView } from "../../../net/context";
import type { PlanOffer, PlanView } from "../../../net/types";
import { chanceTone, Gist } from "../../../play/Odds";
import { CardText } from "../../../scene/CardFace";
import { Badge, Explain, Name, Names, percent } from "../../../ui";
import type { Track } from "../types";
import "../../../play/turn.css";
import "./plans.css";

const ABOUT =
  "The crew gets one action a round. Tap the one that you would like to see: everyone sees the tally. It binds nobody, and a second tap takes your vote back.";

/** The plans that someone backs and that can still be played, the best backed first, each with its offer. */
export function tallyOf(plans: readonly PlanView[], offers: readonly PlanOffer[]) {
  return plans.flatMap((plan) => {
    const offer = offers.find(({ command }) => command.by === plan.by && command.action === plan.action);
    return offer ? [{ ...plan, offer }] : [];
  });
}

/** The vote on this round's action. Its order ignores the tally, so that no row moves under a finger. */
export function Plans({
  encounter,
  character,
  offers,
}: {
  encounter: Track;
  character: string;
  offers: PlanOffer[];
}) {
  const table = useTable();
  const { characters } = useView();
  const tally = tallyOf(encounter.plans, offers);
  const nameOf = (id: string) => characters[id]?.label ?? id;
  const [first, second] = tally;
  let standing = "Vote for this round’s action.";
  if (first) standing = `Ahead: ${first.card}, by ${nameOf(first.by)}`;
  if (second && second.backers.length === first?.backers.length) standing = "The crew is split.";
  return (
    <section class="play-plans" aria-label="Plans">
      <Explain title="Plans" class="play-plans-title" text={ABOUT}>
        <span class="eyebrow">Back a plan</span> <Name clip>{standing}</Name>
      </Explain>
      <ul>
        {offers.map(({ name, card, chance, command, notes }) => {
          const backers =
            tally.find((plan) => plan.by === command.by && plan.action === command.action)?.backers ?? [];
          const mine = backers.includes(character);
          const share = backers.length / (encounter.crew.length || 1);
          const about = (
            <>
              <CardText card={card} />
              {backers.length > 0 && (
                <p class="toned tone-special">
                  Backed by <Names names={backers.map(nameOf)} />
                </p>
              )}
            </>
          );
          return (
            <li
              key={`${command.by} ${command.action}`}
              class="play-option play-plan"
              style={{ "--share": `${share * 100}%` }}
            >
              <button
                type="button"
                aria-pressed={mine}
                onClick={() => table.send(mine ? { type: "back_plan", character } : command)}
              >
                {chance !== null && (
                  <span class={`play-plan-chance figure toned tone-${chanceTone(chance)}`}>
                    {percent(chance)}
                  </span>
                )}
                <span class="grow">
                  <span class="play-option-name figure">{card.name}</span>{" "}
                  <Gist card={card} notes={notes}>
                    <b>
                      <Name>{name}</Name>
                    </b>{" "}
                    ·{" "}
                  </Gist>
                </span>{" "}
                <span class="play-votes figure">
                  <ThumbsUp size={14} aria-hidden="true" />
                  {backers.length} <span class="visually-hidden">backing</span>
                </span>
              </button>
              <Explain title={card.name} text={about} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** How many back a move. */
export function Backing({ encounter, by, card }: { encounter: Track; by: string; card: string }) {
  const backers = encounter.plans.find((plan) => plan.by === by && plan.action === card)?.backers.length;
  if (!backers) return null;
  return (
    <Badge tone="special" icon={ThumbsUp}>
      {backers} <span class="visually-hidden">backing</span>
    </Badge>
  );
}
