import { Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import { TextField } from "../../ui";
import { FormDialog } from "./FormDialog";
import { Opener } from "./Key";

interface RenameProps {
  label: string;
  name: string;
  onRename(name: string): Promise<boolean>;
}

function RenameDialog({ label, name, onRename, onClose }: RenameProps & { onClose(): void }) {
  const [typed, setTyped] = useState(name);
  return (
    <FormDialog
      title={label}
      verb="Rename"
      disabled={!typed.trim()}
      onSubmit={() => onRename(typed.trim())}
      onClose={onClose}
    >
      <TextField label="Name" value={typed} onChange={setTyped} maxLength={120} autofocus />
    </FormDialog>
  );
}

export function Rename(props: RenameProps) {
  return (
    <Opener
      icon={Pencil}
      label={props.label}
      opens={(close) => <RenameDialog {...props} onClose={close} />}
    />
  );
}
