import { Hourglass, Star } from "lucide-preact";
import { useTable, useView } from "../../../net/context";
import type { CrewView, PursuitView } from "../../../net/types";
import { skillName } from "../../../play/skills";
import { Explain, Name, Names } from "../../../ui";
import { nameOf } from "../../scene";
import { turnOf } from "../stage/degrees";

function doingOf(chase: PursuitView, { id, unable, acted }: CrewView): string {
  const declared = chase.declarations.find(({ by }) => by === id)?.skill;
  if (declared) return `Rolling ${skillName(declared)}`;
  return unable && !acted ? "Unable to act" : turnOf(chase, id).word;
}

function BestPlaced({ me }: { me?: string }) {
  const best = useTable().offers.value?.best_placed;
  return (
    <span class={best && best.by === me ? "order-line toned tone-warn" : "order-line"}>
      <Star size={14} aria-hidden="true" />
      <span>
        Best placed:{" "}
        {best ? (
          <>
            <b>{best.by === me ? "you" : <Name clip>{best.name}</Name>}</b>, with {best.skill}{" "}
          </>
        ) : (
          "nobody "
        )}
      </span>
    </span>
  );
}

/** Always two lines, so that the others' turns move nothing below it. `me` is called "you". */
export function Order({ encounter, me }: { encounter: PursuitView; me?: string }) {
  const view = useView();
  const waiting = encounter.crew.filter(({ acted }) => !acted).map(({ id }) => id);
  const others = waiting.filter((id) => id !== me).map((id) => nameOf(view, id));
  const round = (
    <>
      <dl class="play-skills play-players">
        {encounter.crew.map((member) => (
          <div key={member.id}>
            <dt>
              <Name>{nameOf(view, member.id)}</Name>
            </dt>
            <dd class={member.acted ? "round-doing muted" : "round-doing"}>{doingOf(encounter, member)}</dd>
          </div>
        ))}
      </dl>
      <p class="muted small">
        Go in any order. The best placed has the best {encounter.secret ? "bonus" : "odds"} at this obstacle.
        If they go first, the rest may be left for the next one.
      </p>
    </>
  );
  return (
    <Explain title={`Round ${encounter.round}`} class="order" text={round}>
      <BestPlaced me={me} />
      <span class="order-line">
        <Hourglass size={14} aria-hidden="true" />
        <span>
          {waiting.length} yet to act:{" "}
          <Names names={others.length < waiting.length ? ["you", ...others] : others} />
        </span>
      </span>
    </Explain>
  );
}
