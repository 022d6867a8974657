import { Wrench } from "lucide-preact";
import { useState } from "preact/hooks";
import { FormDialog } from "../gm/controls/FormDialog";
import { Opener } from "../gm/controls/Key";
import { toggled } from "../gm/lists";
import { useGm } from "../gm/table";
import type { Condition, Repair as RepairCommand } from "../net/types";
import { crewsOf } from "../scene/crews";
import { listed } from "../scene/wording";
import { Chips, Name, Stepper, toast, words } from "../ui";
import { conditionOf, type PointsField, pointsOf } from "./condition";

type System = NonNullable<Condition["wrecked"]>[number];

const EXTENTS = [
  { value: true, label: "As new" },
  { value: false, label: "Only part of it" },
];

function RepairDialog(props: { craft: string; condition: Condition; onClose(): void }) {
  const { craft, condition, onClose } = props;
  const { view, running } = useGm();
  const [whole, setWhole] = useState(true);
  const [typed, setTyped] = useState<Partial<Record<PointsField, number>>>({});
  const [picked, setPicked] = useState<System[]>([]);
  const playing = [view.encounter, ...crewsOf(view.encounter)].some((side) => side?.craft === craft);

  // Another device may repair some of it while this is open.
  const { wrecked = [] } = condition;
  const systems = picked.filter((system) => wrecked.includes(system));
  const losses = pointsOf(condition)
    .filter(({ lost }) => lost > 0)
    .map((points) => ({ ...points, mended: Math.min(typed[points.field] ?? 0, points.lost) }));
  const mending = losses.filter(({ mended }) => mended > 0);
  const part: Partial<RepairCommand> = {
    ...Object.fromEntries(mending.map(({ field, mended }) => [field, mended])),
    ...(systems.length > 0 && { systems }),
  };
  const damage = [
    ...losses.map(({ name, lost }) => `${lost} ${name}`),
    ...wrecked.map((system) => `the ${words(system).toLowerCase()}`),
  ];

  async function repair(send: (command: RepairCommand) => Promise<boolean>) {
    const repaired = await send({ ...(!whole && part), type: "repair", craft });
    if (repaired) toast("The repair is done.", "good");
    return repaired;
  }

  return (
    <FormDialog
      title={
        <>
          Repair <Name>{craft}</Name>
        </>
      }
      verb="Repair"
      disabled={!whole && mending.length + systems.length === 0}
      onSubmit={repair}
      onClose={onClose}
    >
      <Chips label="How much" hideLabel options={EXTENTS} value={whole} onPick={setWhole} />
      {whole ? (
        <p>It gets back {listed(damage)}.</p>
      ) : (
        <>
          <div class="columns">
            {losses.map(({ field, name, of, lost, mended }) => (
              <Stepper
                key={field}
                label={`${name} to restore`}
                hint={`${lost} lost. It will have ${of - lost + mended} of ${of}.`}
                min={0}
                max={lost}
                value={mended}
                onChange={(amount) => setTyped({ ...typed, [field]: amount })}
              />
            ))}
          </div>
          {wrecked.length > 0 && (
            <Chips
              label="Systems to mend"
              options={wrecked.map((value) => ({ value, label: words(value) }))}
              value={systems}
              onPick={(system) => setPicked(toggled(systems, system))}
            />
          )}
        </>
      )}
      <p class="muted small">
        Undo does not take a repair back.
        {running && playing && " The scene that is running stays as it began."}
      </p>
    </FormDialog>
  );
}

/** A button, for as long as the craft has damage. */
export function Repair({ craft }: { craft: string }) {
  const condition = conditionOf(useGm().view.conditions, craft);
  if (!condition) return null;
  return (
    <Opener
      size="small"
      icon={Wrench}
      opens={(close) => <RepairDialog craft={craft} condition={condition} onClose={close} />}
    >
      Repair <span class="visually-hidden">{craft}</span>
    </Opener>
  );
}
