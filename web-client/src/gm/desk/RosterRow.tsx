import { EllipsisVertical } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Badge, Dialog, Name } from "../../ui";
import { Opener } from "../controls/Key";
import { type Shortcut, useShortcut } from "../controls/shortcuts";
import { useGm } from "../table";
import type { ActorProps } from "./actor";

interface RowProps extends ActorProps {
  id: string;
  name: string;
  shortcut?: Shortcut;
  /** Drawn before the name. */
  emblem: ComponentChildren;
  /** Drawn after the name. */
  mark?: ComponentChildren;
  /** The content of the dialog behind the row's second button. */
  menu?: ComponentChildren;
  children: ComponentChildren;
}

/** Once the turn is drawn, so that Enter takes its first move. */
export function focusFirstMove(): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".gm-acting [data-first]")?.focus());
}

/** One character or opponent. A tap acts for them. */
export function RosterRow({ id, name, shortcut, emblem, mark, menu, actor, onActor, children }: RowProps) {
  const turn = useGm().offers.turns.find(({ by }) => by === id);
  const chosen = actor?.by === id;
  useShortcut(shortcut, () => {
    onActor(id);
    focusFirstMove();
  });
  return (
    <li class={`gm-seat ${turn?.active ? "gm-seat-up" : ""} ${chosen ? "gm-seat-chosen" : ""}`}>
      <button type="button" class="gm-seat-pick" aria-pressed={chosen} onClick={() => onActor(id)}>
        <span class="gm-seat-emblem">{emblem}</span>
        <span class="gm-seat-name figure">
          <Name clip>{name}</Name>
          {mark}
          {shortcut && <span class="gm-key-cap" data-key={shortcut} aria-hidden="true" />}
        </span>{" "}
        <span class="gm-seat-state">{children}</span>
      </button>
      {menu && (
        <Opener
          icon={EllipsisVertical}
          label={`More for ${name}`}
          opens={(close) => (
            <Dialog title={<Name>{name}</Name>} onClose={close}>
              {menu}
            </Dialog>
          )}
        />
      )}
    </li>
  );
}

/** For an opponent whose roll is due. */
export function RollBadge({ id }: { id: string }) {
  const due = useGm().offers.turns.some(({ by, active }) => by === id && active);
  return due ? <Badge tone="warn">To roll</Badge> : null;
}
