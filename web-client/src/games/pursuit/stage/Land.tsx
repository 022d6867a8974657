import type { ComponentChildren } from "preact";
import { Strip } from "../../../scene/art/Backdrop";
import { useRises } from "../../../scene/motion";
import "./land.css";

interface LandProps {
  terrain: string;
  /** Any number that rises when the crew moves on. */
  progress: number;
  /** What stands on the horizon, far and near, each in a tile of 512 by 100. */
  layers: ComponentChildren[];
  /** What hangs from above, in the same tile. */
  roof?: ComponentChildren;
}

/** A place to run through, seen from the side. */
export function Land({ terrain, progress, layers, roof }: LandProps) {
  const surge = useRises(progress);
  return (
    <div class={`backdrop land land-${terrain}`}>
      <div class="land-skyline">
        {layers.map((layer, depth) => (
          <Strip key={depth} depth={depth} surge={surge} height={100}>
            {layer}
          </Strip>
        ))}
      </div>
      {roof && (
        <div class="land-roof">
          <Strip depth={1} surge={surge} height={100}>
            {roof}
          </Strip>
        </div>
      )}
      <div class="land-ground">
        <div class="strip strip-2">
          <div key={surge} class={surge ? "land-paving surging" : "land-paving"} />
        </div>
      </div>
    </div>
  );
}
