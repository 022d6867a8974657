import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { ThemeButton } from "../app/theme";
import { useTable } from "../net/context";
import { Badge, LinkButton, Name } from "../ui";
import { keyedHref } from "./links";
import "./theatre.css";

const HOMES = { gm: "gm", player: "play", spectator: "watch" };

interface AuditoriumProps {
  title: string;
  /** The screen that the back arrow leads to. "table" is this key's own. */
  back?: "table" | "history";
  /** Whether the scene has secret numbers or tracks, which a GM's key shows to whoever can see her screen. */
  secret?: boolean;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of the watch page, the history, a replay and the overlay's builder. */
export function Auditorium({ title, back, secret, actions, children }: AuditoriumProps) {
  const { table, seat } = useTable();
  const screen = back === "table" ? HOMES[seat.value?.audience ?? "spectator"] : back;
  return (
    <div class="auditorium">
      <header>
        {screen && (
          <LinkButton variant="quiet" class="button-icon" icon={ArrowLeft} href={keyedHref([screen, table])}>
            <span class="visually-hidden">Back to the {back}</span>
          </LinkButton>
        )}
        <div class="auditorium-title">
          <h1>
            <Name clip>{title}</Name>
          </h1>
          {secret && seat.value?.audience === "gm" && <Badge tone="special">Secrets on show</Badge>}
        </div>
        {actions}
        <ThemeButton />
      </header>
      <main>{children}</main>
    </div>
  );
}
