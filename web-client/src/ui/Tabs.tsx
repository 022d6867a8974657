import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./tabs.css";

interface TabsProps<T extends string> {
  label: string;
  tabs: readonly { id: T; label: ComponentChildren; icon?: LucideIcon }[];
  value: T;
  onChange(id: NoInfer<T>): void;
  class?: string;
  /** Follows the list of tabs, and is no tab. */
  beside?: ComponentChildren;
  /** The chosen tab's content. */
  children: ComponentChildren;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<T extends string>(props: TabsProps<T>) {
  const { label, tabs, value, onChange, class: extra = "", beside, children } = props;
  const id = useId();

  function move(event: KeyboardEvent, from: number) {
    const step = ARROWS[event.key];
    const next = step && tabs.at((from + step) % tabs.length);
    if (!next) return;
    onChange(next.id);
    document.getElementById(`${id}-${next.id}`)?.focus();
  }

  return (
    <div class={`tabs ${extra}`}>
      <div class="tab-list" role="tablist" aria-label={label}>
        {tabs.map(({ id: tab, label: text, icon: Icon }, index) => (
          <button
            key={tab}
            id={`${id}-${tab}`}
            type="button"
            role="tab"
            class="tab"
            aria-selected={tab === value}
            aria-controls={id}
            tabIndex={tab === value ? 0 : -1}
            onClick={() => onChange(tab)}
            onKeyDown={(event) => move(event, index)}
          >
            {Icon && <Icon size={18} aria-hidden="true" />}
            {text}
          </button>
        ))}
      </div>
      {beside}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div id={id} class="tab-panel stack" role="tabpanel" aria-labelledby={`${id}-${value}`} tabIndex={0}>
        {children}
      </div>
    </div>
  );
}
