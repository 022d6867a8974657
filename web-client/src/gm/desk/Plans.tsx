import { Vote } from "lucide-preact";
import { byBacking } from "../../play/Plans";
import { Badge, count, Name, Names, Panel } from "../../ui";
import { type Encounter, useGm } from "../table";

/** What the crew would like to do this round, the best backed first. */
export function Plans({ encounter }: { encounter: Encounter }) {
  const { view, running } = useGm();
  if (!running || encounter.kind === "combat" || encounter.plans.length === 0) return null;
  const nameOf = (id: string) => view.characters[id]?.name ?? id;
  const plans = byBacking(encounter.plans);
  return (
    <Panel title="The crew’s plans" icon={Vote} tone="special">
      <ul class="gm-plans">
        {plans.map(({ by, action, card, backers }) => (
          <li key={`${by}:${action}`}>
            <span>
              <Name>{card}</Name>, by <Name>{nameOf(by)}</Name>
            </span>
            <Badge tone="special">{count(backers.length, "vote")}</Badge>
            <span class="muted">
              <Names names={backers.map(nameOf)} />
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
