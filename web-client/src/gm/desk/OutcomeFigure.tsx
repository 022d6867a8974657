import type { OutcomeFieldsProps } from "../../games/gm";
import type { Encounter } from "../../games/registry";
import type { Outcome } from "../../net/types";
import { Stepper } from "../../ui";

type Counted = { [F in keyof Outcome]-?: NonNullable<Outcome[F]> extends number ? F : never }[keyof Outcome];

type FormProps = Omit<OutcomeFieldsProps<Encounter>, "encounter">;

/** One number of the outcome that is being edited. */
export function OutcomeFigure(
  props: FormProps & { field: Counted; label: string; min?: number; max?: number },
) {
  const { outcome, onEdit, field, label, min = 0, max = 99_999 } = props;
  return (
    <Stepper
      label={label}
      min={min}
      max={max}
      value={outcome[field] ?? null}
      onChange={(value) => onEdit({ [field]: value })}
    />
  );
}

export function XpFigure(form: FormProps) {
  return <OutcomeFigure {...form} field="xp" label="XP" max={9_999_999} />;
}
