import { ThumbsUp } from "lucide-preact";
import { nameOf } from "../../games/scene";
import type { PlanView, SpectatorView } from "../../net/protocol";
import { CrewMark } from "../../scene/CrewMark";
import { asCrew, crewOfMember } from "../../scene/crews";
import { Name } from "../../ui/Name";

const MOST_PLANS = 4;

/** The crew's vote on its action, as it stands. Of several crews, each one's favourite. */
export function Plans({ view, plans }: { view: SpectatorView; plans: PlanView[] }) {
  const few = plans.length <= 2;
  return (
    <section class="room-aside room-plans tone-special" aria-label="Plans">
      <h2 class="room-tag">Back a plan</h2>
      <ul class={few ? "room-plans-few" : undefined}>
        {plans.slice(0, MOST_PLANS).map(({ by, action, card, backers }) => {
          const crew = crewOfMember(view.encounter, by);
          const voters = view.encounter && asCrew(view.encounter, crew?.id).crew.length;
          return (
            <li key={`${by} ${action}`} style={{ "--share": backers.length / (voters || 1) }}>
              <b class="figure">
                <Name clip={!few}>{card}</Name>
              </b>
              <span class="room-plans-by">
                {crew && <CrewMark crew={crew} alone />}
                <Name clip>{nameOf(view, by)}</Name>
              </span>
              <span class="room-plans-votes figure">
                <ThumbsUp aria-hidden="true" />
                {backers.length}
                <span class="visually-hidden"> backing</span>
              </span>
            </li>
          );
        })}
      </ul>
      {plans.length > MOST_PLANS && <p>and {plans.length - MOST_PLANS} more</p>}
    </section>
  );
}
