import { ThumbsUp } from "lucide-preact";
import { useTable, useView } from "../net/context";
import type { PlanOffer, PlanView } from "../net/types";
import { CardText } from "../scene/CardFace";
import { Explain, Name, Names, percent } from "../ui";
import { chanceTone, gainOf } from "./Odds";
import "./plans.css";

const ABOUT =
  "The crew gets one action a round. Tap the one that you would like to see: everyone sees the tally. It binds nobody, and a second tap takes your vote back.";

export function byBacking(plans: readonly PlanView[]): PlanView[] {
  return [...plans].sort((a, b) => b.backers.length - a.backers.length);
}

/** The vote on this round's action. Its order ignores the tally, so that no row moves under a finger. */
export function Plans({ character, offers }: { character: string; offers: PlanOffer[] }) {
  const table = useTable();
  const { encounter, characters } = useView();
  const tally = encounter && "plans" in encounter ? encounter.plans : [];
  const nameOf = (id: string) => characters[id]?.name ?? id;
  const [first, second] = byBacking(tally);
  let standing = "Vote for this round’s action.";
  if (first) standing = `Ahead: ${first.card}, by ${nameOf(first.by)}`;
  if (second && second.backers.length === first?.backers.length) standing = "The crew is split.";
  return (
    <section class="play-plans" aria-label="Plans">
      <Explain title="Plans" class="play-plans-title" text={ABOUT}>
        <span class="eyebrow">Back a plan</span> <Name clip>{standing}</Name>
      </Explain>
      <ul>
        {offers.map(({ name, card, chance, command }) => {
          const backers =
            tally.find((plan) => plan.by === command.by && plan.action === command.action)?.backers ?? [];
          const mine = backers.includes(character);
          const share = backers.length / (encounter?.crew.length || 1);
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
                  <span class="play-option-text">
                    <b>
                      <Name>{name}</Name>
                    </b>{" "}
                    · {gainOf(card)}
                  </span>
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
