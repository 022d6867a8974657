import type { ComponentChildren } from "preact";
import { Pips } from "./Pips";

interface GaugeProps {
  label: string;
  value: number | string;
  of?: number | undefined;
  class?: string;
  children?: ComponentChildren;
}

export function Gauge({ label, value, of, class: extra = "", children }: GaugeProps) {
  return (
    <span class={`gauge ${extra}`}>
      <span class="caption">{label} </span>
      <span class="gauge-value figure">
        {value}
        {of !== undefined && <small>/{of}</small>}{" "}
      </span>
      {children}
    </span>
  );
}

export function healthTone(left: number, of: number): string {
  if (left * 3 <= of) return "tone-bad";
  return left * 3 <= of * 2 ? "tone-warn" : "tone-good";
}

/** A gauge with a plate for each point that is left. */
export function Hull({
  label,
  left,
  of,
  value = left,
}: {
  label: string;
  left: number;
  of: number;
  value?: number;
}) {
  return (
    <Gauge label={label} value={value} of={of} class={healthTone(left, of)}>
      <Pips left={left} of={of} />
    </Gauge>
  );
}
