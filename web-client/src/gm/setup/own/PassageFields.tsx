import { Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Passage } from "../../../net/types";
import { PictureField } from "../../../pictures/PictureField";
import { IconButton, TextField } from "../../../ui";
import { Confirm } from "../../controls/Confirm";

const MOST_LETTERS = 5000;
const NEARLY_FULL = 4500;

interface PassageProps {
  /** Which passage it is, such as "Round 2". */
  name: string;
  /** Stands in for the name as its heading. */
  head?: ComponentChildren;
  passage: Passage;
  placeholder: string;
  onChange(edits: Passage): void;
  onRemove?(): void;
  children?: ComponentChildren;
}

function Remove({ name, passage, onRemove }: { name: string; passage: Passage; onRemove(): void }) {
  const label = `Delete: ${name}`;
  if (!passage.text?.trim() && !passage.picture)
    return <IconButton icon={Trash2} label={label} onClick={onRemove} />;
  return (
    <Confirm
      icon={Trash2}
      label={label}
      question="Delete this passage?"
      consequence="Its text and its picture leave the scene."
      verb="Delete it"
      onConfirm={onRemove}
    />
  );
}

/** Something to read aloud or to hold up. */
export function PassageFields(props: PassageProps) {
  const { name, head, passage, placeholder, onChange, onRemove, children } = props;
  const { title, text = "", picture } = passage;
  return (
    <fieldset class="gm-tile gm-passage" aria-label={name}>
      <div class="gm-passage-head">
        <div class="grow">{head ?? <h3>{name}</h3>}</div>
        {onRemove && <Remove name={name} passage={passage} onRemove={onRemove} />}
      </div>
      <TextField
        label="Read aloud"
        placeholder={placeholder}
        rows={5}
        maxLength={MOST_LETTERS}
        hint={text.length > NEARLY_FULL && `${text.length} of ${MOST_LETTERS} characters.`}
        value={text}
        onChange={(typed) => onChange({ text: typed })}
      />
      <div class="stack">
        <TextField
          label="Heading"
          maxLength={120}
          value={title ?? ""}
          onChange={(typed) => onChange({ title: typed.trim() ? typed : null })}
        />
        <PictureField label="Picture" value={picture} onChange={(id) => onChange({ picture: id })} />
      </div>
      {children && <div class="gm-passage-foot">{children}</div>}
    </fieldset>
  );
}
