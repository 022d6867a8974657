import { ThumbsUp } from "lucide-preact";
import { useTable, useView } from "../../../net/context";
import type { PlanOffer, PlanView } from "../../../net/types";
import { chanceTone, Gist } from "../../../play/Odds";
import { CardText } from "../../../scene/CardFace";
import { Badge, Explain, lazy, Name, Names, percent, signed } from "../../../ui";
import type { Track } from "../types";
import { byAction, type Contenders } from "./byAction";
import "../../../play/turn.css";
import "./plans.css";

const MorePlans = lazy(() => import("./MorePlans").then((module) => module.MorePlans));

const ABOUT =
  "The crew gets one action a round. Each row names whoever is likeliest to make it, and its info button lists the others. Tap the one that you would like to see: everyone sees the tally. It binds nobody, and a second tap takes your vote back.";

/** The plans that someone backs and that can still be played, the best backed first, each with its offer. */
export function tallyOf(plans: readonly PlanView[], offers: readonly PlanOffer[]) {
  return plans.flatMap((plan) => {
    const offer = offers.find(({ command }) => command.by === plan.by && command.action === plan.action);
    return offer ? [{ ...plan, offer }] : [];
  });
}

interface PlansProps {
  encounter: Track;
  character: string;
  offers: PlanOffer[];
}

/** The vote on this round's action. Its order ignores the tally, so that no row moves under a finger. */
export function Plans({ more, ...rows }: PlansProps & { more?: boolean }) {
  const { encounter, character, offers } = rows;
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
      <PlanRows {...rows} />
      {more && <MorePlans encounter={encounter} character={character} />}
    </section>
  );
}

export function PlanRows({ encounter, character, offers }: PlansProps) {
  const tally = tallyOf(encounter.plans, offers);
  return (
    <ul>
      {byAction(offers).map((contenders) => (
        <Action
          key={contenders[0].card.id}
          contenders={contenders}
          plans={tally.filter(({ action }) => action === contenders[0].card.id)}
          voter={character}
          crew={encounter.crew.length}
        />
      ))}
    </ul>
  );
}

interface ActionProps {
  contenders: Contenders;
  plans: PlanView[];
  voter: string;
  crew: number;
}

/** It names the likeliest to succeed, unless the voter has chosen someone else for it. */
function Action({ contenders, plans, voter, crew }: ActionProps) {
  const table = useTable();
  const { characters } = useView();
  const backers = plans.flatMap((plan) => plan.backers);
  const mine = contenders.find(({ command }) =>
    plans.some((plan) => plan.by === command.by && plan.backers.includes(voter)),
  );
  const named = mine ?? contenders[0];
  const { card, notes } = named;
  const back = (offer: PlanOffer) =>
    table.send(offer === mine ? { type: "back_plan", character: voter } : offer.command);
  const about = (
    <>
      <CardText card={card} />
      {contenders.length > 1 && (
        <div class="stack tight">
          <p class="eyebrow">Who should take it?</p>
          {contenders.map((offer) => (
            <button
              key={offer.command.by}
              type="button"
              class="play-contender figure"
              aria-pressed={offer === mine}
              onClick={() => back(offer)}
            >
              <Chance offer={offer} /> <Name clip>{offer.name}</Name>{" "}
              <Votes count={plans.find(({ by }) => by === offer.command.by)?.backers.length ?? 0} />
            </button>
          ))}
        </div>
      )}
      {backers.length > 0 && (
        <p class="toned tone-special">
          Backed by <Names names={backers.map((id) => characters[id]?.label ?? id)} />
        </p>
      )}
    </>
  );
  return (
    <li class="play-option play-plan" style={{ "--share": `${(backers.length / crew) * 100}%` }}>
      <button type="button" aria-pressed={Boolean(mine)} onClick={() => back(named)}>
        <Chance offer={named} />{" "}
        <span class="grow">
          <span class="play-option-name figure">{card.name}</span>{" "}
          <Gist card={card} notes={notes}>
            <b>
              <Name>{named.name}</Name>
            </b>{" "}
            ·{" "}
          </Gist>
        </span>{" "}
        <Votes count={backers.length} />
      </button>
      <Explain title={card.name} text={about} />
    </li>
  );
}

function Chance({ offer: { chance, bonus = 0 } }: { offer: PlanOffer }) {
  const tone = chance === null ? "accent" : chanceTone(chance);
  return (
    <span class={`play-plan-chance figure toned tone-${tone}`}>
      {chance === null ? signed(bonus) : percent(chance)}
    </span>
  );
}

function Votes({ count }: { count: number }) {
  return (
    <span class="play-votes figure">
      <ThumbsUp size={14} aria-hidden="true" />
      {count} <span class="visually-hidden">backing</span>
    </span>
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
