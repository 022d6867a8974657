import { Dices, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Key } from "../controls/Key";
import { useGm } from "../table";

interface StepProps {
  icon: LucideIcon;
  onPress(): void;
  /** False while the table waits for someone else. */
  due?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}

/** The one button that moves the scene on. */
export function Step({ due = true, children, ...key }: StepProps) {
  return (
    <Key {...key} variant={due ? "primary" : "plain"} size={due ? "large" : "normal"} wide shortcut="N">
      <span class="gm-step-label">{children}</span>
    </Key>
  );
}

/** Has the server roll for every opponent, while that is on offer. */
export function RollOpponents({ children }: { children: string }) {
  const { gm, send } = useGm();
  if (!gm.can_roll_opponents) return null;
  return (
    <Step icon={Dices} onPress={() => send({ type: "roll_opponents" })}>
      {children}
    </Step>
  );
}
