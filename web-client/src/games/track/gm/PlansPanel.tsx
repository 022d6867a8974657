import { Vote } from "lucide-preact";
import { useGm } from "../../../gm/table";
import { Gist } from "../../../play/Odds";
import { Badge, count, Name, Names, Panel, percent } from "../../../ui";
import { tallyOf } from "../play/Plans";
import type { Track } from "../types";
import "./plans.css";

/** What the crew would like to do this round, the best backed first. */
export function PlansPanel({ encounter }: { encounter: Track }) {
  const { view, gm } = useGm();
  const plans = tallyOf(encounter.plans, gm.plans ?? []);
  if (plans.length === 0) return null;
  const nameOf = (id: string) => view.characters[id]?.label ?? id;
  return (
    <Panel title="The crew’s plans" icon={Vote} tone="special">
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
    </Panel>
  );
}
