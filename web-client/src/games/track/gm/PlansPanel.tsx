import { Vote } from "lucide-preact";
import { CrewName } from "../../../gm/desk/crews/CrewName";
import { useGm } from "../../../gm/table";
import { Gist } from "../../../play/Odds";
import { crewsOf } from "../../../scene/crews";
import { Badge, count, Name, Names, Panel, percent } from "../../../ui";
import { tallyOf } from "../play/Plans";
import type { Track } from "../types";
import "./plans.css";

function Tally({ plans }: { plans: ReturnType<typeof tallyOf> }) {
  const { view } = useGm();
  const nameOf = (id: string) => view.characters[id]?.label ?? id;
  return (
    <ul class="gm-plans">
      {plans.map(({ by, action, card, backers, offer }) => (
        <li key={`${by}:${action}`}>
          <span>
            <Name>{card}</Name>, by <Name>{nameOf(by)}</Name>
          </span>
          <Badge tone="special">{count(backers.length, "vote")}</Badge>
          <span class="gm-plan-gist">
            <Gist card={offer.card} notes={offer.notes}>
              {offer.chance !== null && <b>{percent(offer.chance)} · </b>}
            </Gist>
          </span>
          <span class="muted">
            <Names names={backers.map(nameOf)} />
          </span>
        </li>
      ))}
    </ul>
  );
}

/** What each crew would like to do this round, the best backed first. */
export function PlansPanel({ encounter }: { encounter: Track }) {
  const offered = useGm().gm.plans ?? [];
  const crews = crewsOf(encounter);
  const tallies = (crews.length > 0 ? crews : [undefined])
    .map((crew) => ({ crew, plans: tallyOf((crew ?? encounter).plans, offered) }))
    .filter(({ plans }) => plans.length > 0);
  if (tallies.length === 0) return null;
  return (
    <Panel title={crews.length > 0 ? "The crews’ plans" : "The crew’s plans"} icon={Vote} tone="special">
      {tallies.map(({ crew, plans }) => (
        <div key={crew?.id}>
          {crew && (
            <h3 class="gm-plans-crew">
              <CrewName crew={crew} />
            </h3>
          )}
          <Tally plans={plans} />
        </div>
      ))}
    </Panel>
  );
}
