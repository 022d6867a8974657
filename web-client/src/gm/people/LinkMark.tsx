import { Wifi, WifiOff } from "lucide-preact";

export function LinkMark({ connected }: { connected: boolean }) {
  const Icon = connected ? Wifi : WifiOff;
  const text = connected ? "Connected" : "Not connected";
  return (
    <span
      class={`gm-link-mark toned tone-${connected ? "good" : "bad"}`}
      role="img"
      aria-label={text}
      title={text}
    >
      <Icon size={14} aria-hidden="true" />
    </span>
  );
}
