import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";
import { Toasts } from "./Toasts";
import { openDialogs } from "./toast";
import "./dialog.css";

interface DialogProps {
  title: ComponentChildren;
  onClose(): void;
  /** Buttons that stay in view below the scrolling body. */
  footer?: ComponentChildren;
  /** Makes the dialog a form, sent by Enter or by a button of type "submit". */
  onSubmit?(): void;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal that is open while it is rendered: a bottom sheet on a phone, centred elsewhere. */
export function Dialog({ title, onClose, footer, onSubmit, wide, children }: DialogProps) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    openDialogs.value = [...openDialogs.value, id];
    return () => {
      element?.close();
      openDialogs.value = openDialogs.value.filter((other) => other !== id);
    };
  }, [id]);

  const Frame = onSubmit ? "form" : "div";
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way, through onCancel
    <dialog
      ref={dialog}
      class={wide ? "dialog dialog-wide" : "dialog"}
      aria-labelledby={id}
      onCancel={(event) => {
        // A dismissed file chooser's cancel event bubbles up to here too.
        if (event.target === event.currentTarget) onClose();
      }}
      onClick={(event) => {
        // A stray tap outside must not throw away a half-filled form.
        if (event.target === event.currentTarget && !onSubmit) onClose();
      }}
    >
      <Frame
        class="dialog-frame"
        onSubmit={(event: Event) => {
          event.preventDefault();
          event.stopPropagation();
          onSubmit?.();
        }}
      >
        <div class="dialog-head">
          <h2 id={id}>{title}</h2>
          <IconButton icon={X} label="Close" onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="dialog-body stack" tabIndex={0}>
          {children}
        </div>
        {footer && <div class="dialog-foot row">{footer}</div>}
      </Frame>
      <Toasts within={id} />
    </dialog>
  );
}
