const MOST_BLIPS = 36;
const GOLDEN_ANGLE = 2.4;

export type Blip = "gm" | "player" | "watcher";

/** A blip for each of those who are connected. It says nothing that the figures beside it do not. */
export function Radar({ blips, live }: { blips: Blip[]; live: boolean }) {
  return (
    <div class={live ? "host-radar host-radar-live" : "host-radar"} aria-hidden="true">
      <svg viewBox="-50 -50 100 100" role="presentation">
        <circle class="host-radar-dial" r="47" />
        <circle r="30" />
        <circle r="15" />
        <path d="M-44 0H44M0-44V44" />
        <path class="host-radar-ship" d="M0-7 5.5 6 0 3-5.5 6Z" />
        {blips.slice(0, MOST_BLIPS).map((blip, index) => {
          const [distance, angle] = [20 + ((index * 13) % 20), index * GOLDEN_ANGLE - 0.8];
          const at = { cx: distance * Math.cos(angle), cy: distance * Math.sin(angle) };
          return <circle key={index} class={`host-blip host-blip-${blip}`} r="2.6" {...at} />;
        })}
      </svg>
    </div>
  );
}
