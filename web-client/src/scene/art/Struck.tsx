import type { ComponentChildren } from "preact";
import { useRise, useRises } from "../motion";

const SCARS = 3;

interface StruckProps {
  damage: number;
  /** The share of the craft that is lost, from 0 to 1. */
  wear?: number;
  children: ComponentChildren;
}

/** Shakes a craft, with a flash, whenever its damage grows, and leaves it burning. */
export function Struck({ damage, wear = 0, children }: StruckProps) {
  const blows = useRises(damage);
  return (
    <span key={blows} class={blows ? "mount mount-struck" : "mount"}>
      {children}
      {Array.from({ length: Math.min(SCARS, Math.round(wear * (SCARS + 1))) }, (_, scar) => (
        <span key={scar} class={`scar scar-${scar}`} />
      ))}
    </span>
  );
}

/** Floats "+1" off a craft when its score rises, or "−7" when its damage does. */
export function Tally({ of, value }: { of: "score" | "damage"; value: number }) {
  const { rises, by } = useRise(value);
  if (!rises) return null;
  const change = `${of === "score" ? "+" : "−"}${by}`;
  return <span key={rises} class={`tally tally-${of} figure`} data-change={change} aria-hidden="true" />;
}
