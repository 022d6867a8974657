import { Strip, scatter } from "../../scene/art/Backdrop";
import { useRises } from "../../scene/motion";
import "./space.css";

function stars(seed: number, amount: number, length: number): string {
  const next = scatter(seed);
  return Array.from({ length: amount }, () => `M${next(500 - length) + 4} ${next(312) + 4}h${length}`).join(
    "",
  );
}

const STARS = [stars(77_001, 110, 0), stars(31_337, 30, 0), stars(90_210, 7, 34)];

/** `progress` is any number that rises when the craft moves on. */
export function Space({ progress }: { progress: number }) {
  const surge = useRises(progress);
  return (
    <div class="backdrop space">
      {STARS.map((path, depth) => (
        <Strip key={path} depth={depth} surge={surge} height={320}>
          <path class="stars" d={path} />
        </Strip>
      ))}
      <div class="planet" />
      <div class="limb" />
    </div>
  );
}
