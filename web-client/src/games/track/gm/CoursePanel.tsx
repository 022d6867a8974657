import { Pencil, Plus, Route, Shuffle } from "lucide-preact";
import { useState } from "preact/hooks";
import { Opener } from "../../../gm/controls/Key";
import { PickCard } from "../../../gm/controls/PickCard";
import { replaced } from "../../../gm/lists";
import type { PartProps } from "../../../gm/setup/setup";
import { useStock } from "../../../gm/setup/stock";
import { CardEditor } from "../../../prep/CardEditor";
import { emblemOf } from "../../../scene/art/emblems";
import { Badge, Button, Dialog, Name, Panel } from "../../../ui";
import { kindOf } from "../../registry";
import type { TrackSetup } from "../types";
import { ROUNDS } from "./setup";
import "./course.css";

type CourseProps = PartProps<TrackSetup>;

function courseOf({ rounds = ROUNDS, course }: CourseProps["setup"]) {
  return Array.from({ length: rounds }, (_, round) => course?.[round] ?? null);
}

function Slot(props: { setup: CourseProps["setup"]; round: number; picked?: boolean; onPick(): void }) {
  const { setup, round, picked, onPick } = props;
  const id = setup.course?.[round];
  const stock = useStock(kindOf(setup));
  const card = stock.cards("obstacle").find((obstacle) => obstacle.id === id);
  const Mark = id ? emblemOf(card) : Shuffle;
  return (
    <button
      type="button"
      class={id ? "gm-card" : "gm-card gm-card-open"}
      aria-pressed={picked}
      onClick={onPick}
    >
      <span class="eyebrow">Round {round + 1}</span>{" "}
      <span class="gm-card-name figure">
        <Mark size={16} aria-hidden="true" />
        <Name>{stock.original("obstacle", id ?? null)?.name ?? "Random"}</Name>
      </span>
    </button>
  );
}

/** The rounds beside the deck. A pick moves on to the next round, and the last one closes it. */
function Planner({ setup, onChange, first, onClose }: CourseProps & { first: number; onClose(): void }) {
  const [round, setRound] = useState(first);
  const game = kindOf(setup);
  const course = courseOf(setup);

  function plan(obstacle: string | null) {
    onChange({ course: replaced(course, round, obstacle) });
    if (round + 1 < course.length) setRound(round + 1);
    else onClose();
  }

  const footer = (
    <>
      <div class="gm-form-aside row">
        <Button icon={Shuffle} onClick={() => plan(null)}>
          Leave to chance
        </Button>
        <Opener
          icon={Plus}
          opens={(close) => (
            <CardEditor game={game} kind="obstacle" onSaved={({ id }) => plan(id)} onClose={close} />
          )}
        >
          New obstacle
        </Opener>
      </div>
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={`The obstacle of round ${round + 1}`} wide footer={footer} onClose={onClose}>
      <div class="gm-board">
        <ol class="gm-board-slots">
          {course.map((_, index) => (
            <li key={index}>
              <Slot setup={setup} round={index} picked={index === round} onPick={() => setRound(index)} />
            </li>
          ))}
        </ol>
        <div class="gm-cards">
          {useStock(game)
            .cards("obstacle")
            .map((card) => (
              <PickCard
                key={card.id}
                card={card}
                picked={course[round] === card.id}
                badges={
                  course.includes(card.id) && <Badge tone="special">R{course.indexOf(card.id) + 1}</Badge>
                }
                onPick={() => plan(card.id)}
              />
            ))}
        </div>
      </div>
    </Dialog>
  );
}

export function CoursePanel({ setup, onChange }: CourseProps) {
  const [planning, setPlanning] = useState<number | null>(null);
  const game = kindOf(setup);
  const stock = useStock(game);
  const course = courseOf(setup);
  const clear = course.some(Boolean) && (
    <Button size="small" variant="quiet" icon={Shuffle} onClick={() => onChange({ course: null })}>
      Make them all random
    </Button>
  );
  return (
    <Panel class="gm-setup-wide" title="The course" icon={Route} tone="warn" actions={clear}>
      <p class="muted small">
        Tap a round to plan its obstacle. Only you see the plan, and you can depart from it in play.
      </p>
      <ol class="gm-course">
        {course.map((id, round) => {
          const card = stock.original("obstacle", id);
          return (
            <li key={round}>
              <Slot setup={setup} round={round} onPick={() => setPlanning(round)} />
              {card && (
                <Opener
                  size="small"
                  icon={Pencil}
                  label={`Reword ${card.name}`}
                  opens={(close) => (
                    <CardEditor
                      game={game}
                      kind="obstacle"
                      card={card}
                      onSaved={(saved) => onChange({ course: replaced(course, round, saved.id) })}
                      onClose={close}
                    />
                  )}
                />
              )}
            </li>
          );
        })}
      </ol>
      {planning !== null && (
        <Planner setup={setup} onChange={onChange} first={planning} onClose={() => setPlanning(null)} />
      )}
    </Panel>
  );
}
