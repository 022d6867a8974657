import { TextField } from "../ui";

interface NameFieldProps {
  label?: string;
  value: string;
  placeholder?: string;
  autofocus?: boolean;
  onChange(name: string): void;
}

export function NameField({ label = "Name", ...field }: NameFieldProps) {
  return (
    <div class="prep-name">
      <TextField label={label} maxLength={120} required {...field} />
    </div>
  );
}
