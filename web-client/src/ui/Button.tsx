import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import "./button.css";

interface Look {
  variant?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "normal" | "large";
  wide?: boolean;
  icon?: LucideIcon;
  class?: string;
}

type ButtonProps = Look & Omit<ComponentProps<"button">, keyof Look>;

function classOf({ variant = "plain", size = "normal", wide, class: extra = "" }: Look): string {
  return `button button-${variant} button-${size} ${wide ? "button-wide" : ""} ${extra}`;
}

export function Button({ variant, size, wide, icon: Icon, class: extra, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classOf({ variant, size, wide, class: extra })} {...rest}>
      {Icon && <Icon size={18} aria-hidden="true" />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      {...rest}
      class={`button-icon ${rest.class ?? ""}`}
    />
  );
}

type LinkProps = Look & { href: string; target?: "_blank"; children: ComponentChildren };

export function LinkButton({ href, target, icon: Icon, children, ...look }: LinkProps) {
  return (
    <a class={classOf(look)} href={href} target={target}>
      {Icon && <Icon size={18} aria-hidden="true" />}
      {children}
    </a>
  );
}

/** A button that opens the file chooser. Choosing the same file again reports it again. */
export function FileButton(
  props: Look & { accept?: string; multiple?: boolean; onFiles(files: File[]): void; children: string },
) {
  const { accept, multiple, onFiles, icon: Icon, children, ...look } = props;
  return (
    <label class={classOf(look)}>
      {Icon && <Icon size={18} aria-hidden="true" />}
      {children}
      <input
        class="button-file"
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          input.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}
