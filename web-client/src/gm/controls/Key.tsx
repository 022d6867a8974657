import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Button, IconButton } from "../../ui";
import { type Shortcut, shortcutsOn, useShortcut } from "./shortcuts";

export type KeyProps = Omit<ComponentProps<typeof Button>, "onClick"> & {
  shortcut?: Shortcut;
  /** Draws the icon alone, under this name. */
  label?: string;
};

/** A button of the console, with its keyboard shortcut. */
export function Key({ shortcut, label, onPress, children, ...look }: KeyProps & { onPress(): void }) {
  const live = shortcutsOn.value && !look.disabled ? shortcut : undefined;
  useShortcut(live, onPress);
  const shared = { ...look, "aria-keyshortcuts": live, onClick: () => onPress() };
  if (label && look.icon) return <IconButton {...shared} icon={look.icon} label={label} />;
  return (
    <Button {...shared}>
      {children}
      {live && <span class="gm-key-cap" data-key={live} aria-hidden="true" />}
    </Button>
  );
}

/** A button that opens a dialog. */
export function Opener({ opens, ...key }: KeyProps & { opens(close: () => void): ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Key aria-haspopup="dialog" {...key} onPress={() => setOpen(true)} />
      {open && opens(() => setOpen(false))}
    </>
  );
}
