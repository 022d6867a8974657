import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./field.css";

export interface Labelled {
  label: string;
  hideLabel?: boolean;
  hint?: ComponentChildren;
  error?: string | null;
}

interface ControlProps {
  id: string;
  "aria-describedby": string | undefined;
  "aria-invalid": boolean;
}

/** A label above any control, and its hint or error below. */
export function Field(props: Labelled & { children(control: ControlProps): ComponentChildren }) {
  const { label, hideLabel, hint, error, children } = props;
  const id = useId();
  const note = error || hint;
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "visually-hidden" : "eyebrow"}>
        {label}
      </label>
      {children({ id, "aria-describedby": note ? `${id}-note` : undefined, "aria-invalid": Boolean(error) })}
      {note && (
        <p id={`${id}-note`} class={error ? "field-error" : "field-hint"} role={error ? "alert" : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}

interface TextProps extends Labelled {
  value: string;
  onChange(value: string): void;
  /** With rows, the field takes several lines. */
  rows?: number;
  password?: boolean;
  placeholder?: string;
  maxLength?: number;
  required?: boolean;
  readOnly?: boolean;
  autofocus?: boolean;
  autocomplete?: string;
  autocapitalize?: "off" | "words" | "characters";
  onKeyDown?(event: KeyboardEvent): void;
}

export function TextField({ label, hideLabel, hint, error, onChange, rows, password, ...rest }: TextProps) {
  const shared = {
    class: "input",
    dir: "auto" as const,
    autocomplete: "off",
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
    ...rest,
  };
  return (
    <Field label={label} hideLabel={hideLabel} hint={hint} error={error}>
      {(control) => {
        if (rows) return <textarea rows={rows} {...shared} {...control} />;
        if (password) return <input type="password" {...shared} {...control} />;
        return <input type="text" {...shared} {...control} />;
      }}
    </Field>
  );
}

interface SelectProps<T> extends Labelled {
  value: T;
  options: readonly { value: T; label: string; disabled?: boolean }[];
  onChange(value: T): void;
}

export function Select<T>({ value, options, onChange, ...labelled }: SelectProps<T>) {
  return (
    <Field {...labelled}>
      {(control) => (
        <select
          class="input"
          {...control}
          onChange={(event) => {
            const option = options[event.currentTarget.selectedIndex];
            if (option) onChange(option.value);
          }}
        >
          {options.map((option) => (
            <option key={option.value} selected={option.value === value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface ToggleProps {
  label: ComponentChildren;
  hint?: ComponentChildren;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Toggle({ label, hint, checked, disabled, onChange }: ToggleProps) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <span class="field-hint">{hint}</span>}
      </span>
    </label>
  );
}
