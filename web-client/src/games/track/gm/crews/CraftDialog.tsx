import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { freeName } from "../../../../gm/setup/opponents";
import type { Refit } from "../../../../gm/setup/refit";
import { isSound } from "../../../../gm/setup/soundness";
import { Button, Dialog } from "../../../../ui";
import type { Craft } from "../../../setup";
import type { CrewKit } from "./kit";

interface CraftDialogProps<S, C extends Craft> {
  kit: CrewKit<S, C>;
  number: number;
  craft: C;
  /** The other crews'. */
  others: readonly C[];
  refit: Refit;
  chance: ComponentChildren;
  onChange(craft: C): void;
  onClose(): void;
}

export function CraftDialog<S, C extends Craft>(props: CraftDialogProps<S, C>) {
  const { kit, number, craft, others, refit, chance, onChange, onClose } = props;
  const body = useRef<HTMLDivElement>(null);
  const shelf = kit.useShelf();
  const [model, setModel] = useState<C | null>(null);
  const close = () => isSound(body.current) && onClose();
  const isShelved = ({ name }: C) => shelf.some((kept) => kept.name === name);
  const board = (other: C) => onChange({ ...other, name: freeName(other.name, others) });

  /** A preset is only a set of numbers, so the crew keeps its name unless that is a library craft's. */
  function pick(other: C) {
    setModel(other);
    if (isShelved(other) || isShelved(craft)) board(other);
    else onChange({ ...other, name: craft.name, picture: craft.picture });
  }

  const footer = (
    <>
      <div class="gm-form-aside row">
        <kit.Import onPick={board} />
        {chance}
      </div>
      <Button variant="primary" onClick={close}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={`The ${kit.noun} of crew ${number}`} footer={footer} onClose={close}>
      <div class="stack" ref={body}>
        <kit.Editor craft={craft} model={model?.name} refit={refit} onPick={pick} onChange={onChange} />
      </div>
    </Dialog>
  );
}
