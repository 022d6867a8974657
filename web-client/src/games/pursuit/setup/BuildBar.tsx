import { Dices, Users } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import type { PartProps } from "../../../gm/setup/setup";
import type { Obstacle, StartPursuit } from "../../../net/types";
import { Button, Chips, count, Dialog, Names, Stepper, toastError, words } from "../../../ui";
import { useWaiting } from "../../../ui/waiting";
import { isOwn, rebuilt, SHORT_COURSE, TERRAINS } from "./course";
import { type Builder, partyText } from "./useBuilder";

const LENGTHS = [
  { value: SHORT_COURSE, label: "Short", detail: SHORT_COURSE },
  { value: 8, label: "Medium", detail: 8 },
  { value: 10, label: "Long", detail: 10 },
];

export const TERRAIN_CHOICES = TERRAINS.map((value) => ({ value, label: words(value) }));

function PartyFields({ builder: { party, setParty, built } }: { builder: Builder }) {
  const field = (name: keyof Builder["party"], label: string, min: number, max: number) => (
    <Stepper
      label={label}
      hint="Left empty, the crew’s."
      placeholder={`${built?.[name] ?? ""}`}
      min={min}
      max={max}
      value={party[name] ?? null}
      onChange={(value) => setParty({ ...party, [name]: value })}
      onClear={() => setParty({ ...party, [name]: null })}
    />
  );
  return (
    <div class="pursuit-terms">
      {field("size", "Party size", 1, 40)}
      {field("level", "Party level", 0, 20)}
    </div>
  );
}

function KeepOwn({
  own,
  length,
  onBuild,
  onClose,
}: {
  own: Obstacle[];
  length: number;
  onBuild(keeping: boolean): void;
  onClose(): void;
}) {
  const hasRoom = own.length < length;
  const names = <Names names={own.map(({ name }) => name)} />;
  function answer(keeping: boolean) {
    onClose();
    onBuild(keeping);
  }
  const footer = (
    <>
      <Button variant="danger" onClick={() => answer(false)}>
        Replace all
      </Button>
      <Button variant="primary" onClick={hasRoom ? () => answer(true) : onClose}>
        Keep mine
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Keep your own ${own.length > 1 ? count(own.length, "obstacle") : "obstacle"}?`}
      footer={footer}
      onClose={onClose}
    >
      <p>
        {hasRoom ? (
          <>The builder can draw a new course around {names}.</>
        ) : (
          `Yours already fill a course of ${length}, so there is no room to draw any.`
        )}{" "}
        If you replace everything, what you wrote leaves this scene.
      </p>
    </Dialog>
  );
}

/** Draws a whole course in one tap. */
export function BuildBar({ setup, onChange, builder }: PartProps<StartPursuit> & { builder: Builder }) {
  const { obstacles, terrain = "city" } = setup;
  const [length, setLength] = useState(
    LENGTHS.find(({ value }) => value === obstacles.length)?.value ?? SHORT_COURSE,
  );
  const [overriding, setOverriding] = useState(false);
  const [asking, setAsking] = useState<Obstacle[] | null>(null);
  const { waiting, wait } = useWaiting();
  // On a slow link she may write an obstacle before the answer comes.
  const latest = useRef(obstacles);
  latest.current = obstacles;

  /** `keeping` is her answer about her own obstacles, if she has been asked. */
  async function build(keeping?: boolean) {
    const built = await builder.ask({ terrain, length });
    const own = latest.current.filter((obstacle) => isOwn(obstacle, built.stock));
    if (own.length > 0 && keeping === undefined) setAsking(own);
    else onChange({ obstacles: rebuilt(latest.current, keeping ? own : [], built) });
  }
  const press = (keeping?: boolean) => wait(() => build(keeping).catch(toastError));

  return (
    <>
      <div class="pursuit-build">
        <Chips
          label="Terrain"
          options={TERRAIN_CHOICES}
          value={terrain}
          onPick={(picked) => onChange({ terrain: picked })}
        />
        <Chips label="Length" options={LENGTHS} value={length} onPick={setLength} />
      </div>
      <div class="row">
        <Button
          class="pursuit-build-key"
          variant={obstacles.length > 0 ? "plain" : "primary"}
          icon={Dices}
          aria-busy={waiting}
          onClick={() => press()}
        >
          {obstacles.length > 0 ? "Build another" : "Build me a chase"}
        </Button>
        {builder.built && (
          <Button
            size="small"
            variant="quiet"
            icon={Users}
            aria-expanded={overriding}
            onClick={() => setOverriding(!overriding)}
          >
            For {partyText(builder.built)}
          </Button>
        )}
      </div>
      {overriding && <PartyFields builder={builder} />}
      {asking && <KeepOwn own={asking} length={length} onBuild={press} onClose={() => setAsking(null)} />}
    </>
  );
}
