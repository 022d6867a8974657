import { CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import "./panel.css";

export type Tone = "plain" | "accent" | "good" | "bad" | "warn" | "special";

interface Toned {
  tone?: Tone;
  icon?: LucideIcon;
  children?: ComponentChildren;
}

type PanelProps = Toned & { title?: ComponentChildren; actions?: ComponentChildren; class?: string };

export function Panel({
  title,
  actions,
  tone = "accent",
  icon: Icon,
  class: extra = "",
  children,
}: PanelProps) {
  return (
    <section class={`panel stack tone-${tone} ${extra}`}>
      {title && (
        <div class="row spread">
          <h2 class="panel-title eyebrow">
            {Icon && <Icon size={16} aria-hidden="true" />}
            {title}
          </h2>
          {actions && <div class="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

export function Badge({ tone = "plain", icon: Icon, children }: Toned) {
  return (
    <span class={`badge tone-${tone}`}>
      {Icon && <Icon size={12} aria-hidden="true" />}
      {children}
    </span>
  );
}

/** An icon on a hexagon. `--emblem` sets its size. */
export function Emblem({ icon: Icon, tone = "accent" }: { icon: LucideIcon; tone?: Tone }) {
  return (
    <span class={`emblem tone-${tone}`}>
      <Icon aria-hidden="true" />
    </span>
  );
}

const NOTICE_ICONS: Partial<Record<Tone, LucideIcon>> = {
  good: CircleCheck,
  bad: TriangleAlert,
  warn: TriangleAlert,
};

export function Notice({ tone = "accent", icon, children }: Toned) {
  const Icon = icon ?? NOTICE_ICONS[tone] ?? Info;
  return (
    <div class={`notice tone-${tone}`}>
      <Icon size={18} aria-hidden="true" />
      <div class="grow">{children}</div>
    </div>
  );
}

/** What stands in for missing content. Its text says what to do next. */
export function Empty(props: Toned & { title: string; action?: ComponentChildren }) {
  const { icon: Icon, tone = "accent", title, action, children } = props;
  return (
    <div class={`empty tone-${tone}`}>
      {Icon && (
        <span class="empty-icon">
          <Icon size={24} aria-hidden="true" />
        </span>
      )}
      <p class="figure">{title}</p>
      {children && <p class="muted small">{children}</p>}
      {action}
    </div>
  );
}

export function Loading({ children = "Loading…" }: { children?: string }) {
  return (
    <div class="empty" role="status">
      <span class="loading-sweep" />
      <p class="eyebrow">{children}</p>
    </div>
  );
}
