import { BigDie } from "../dice/BigDie";
import type { Frame } from "../director/beats";
import { Arena, Billing, FaceOff, Need } from "./Arena";

export function oddsOf({ rolls }: Frame, by: string) {
  return new Map(Object.entries(rolls?.odds ?? {})).get(by);
}

/** Who is about to roll, and what they need. */
export function Ready({ frame }: { frame: Frame }) {
  const { view } = frame;
  const { encounter } = view;
  const deed = encounter?.declarations[0];
  if (!encounter || !deed) return null;
  const odds = oddsOf(frame, deed.by);
  const count = odds?.dice.count ?? 1;
  return (
    <Arena view={view} card={deed.card} class="arena-ready tone-accent">
      <Billing view={view} deed={deed} lead={!deed.target && "steps up for"} />
      <FaceOff encounter={encounter} terms={odds}>
        <span class="thrown" style={{ "--dice": count }}>
          {Array.from({ length: count }, (_, seed) => (
            <BigDie key={seed} sides={encounter.dice.sides} stage="ready" face={null} seed={seed} />
          ))}
        </span>
      </FaceOff>
      <div class="arena-call">
        {odds && odds.dice.keep !== "sum" && (
          <Need encounter={encounter} terms={odds} keep={odds.dice.keep} />
        )}
      </div>
    </Arena>
  );
}
