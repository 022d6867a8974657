import { scatter } from "../../../scene/art/Backdrop";
import { Land } from "./Land";

function draw() {
  const next = scatter(52_711);
  const drawn = { spires: "", houses: "", windows: "", stalls: "", awnings: "", bunting: "" };
  for (let x = 0; x < 512; x += 32) {
    const top = 24 + next(26);
    const roof = ["l10-22 10 22", "a10 12 0 0 1 20 0", "v-4h4v4h4v-4h4v4h4v-4h4v4"][next(3)];
    drawn.spires += `M${x} 100V${top}${roof}v${12 + next(12)}h12.5V100z`;
  }
  for (let x = 0; x < 512; x += 64) {
    const top = 48 + next(18);
    drawn.houses += `M${x + 4} 100V${top}h-4l22-18 8 6v-7h5v11l9 8h-4v12l12-6 12 8h-2v-0V100z`;
    for (let y = top + 2; y < 84; y += 12)
      for (const left of [11, 20, 29]) if (next(3)) drawn.windows += `M${x + left} ${y}h4v6h-4z`;
    drawn.bunting += `M${x + 40} ${top + 3}q14 9 28 0`;
    if (next(4) === 0) continue;
    drawn.stalls += `M${x + 30} 80h30l3 7h-36zM${x + 29} 87h1v7h30v-7h1v13h-32z`;
    drawn.awnings += `M${x + 27} 84h36`;
  }
  return drawn;
}

const { spires, houses, windows, stalls, awnings, bunting } = draw();

/** A market street. */
export function Town({ progress }: { progress: number }) {
  const near = (
    <>
      <path class="land-near" d={houses} />
      <path class="land-light" d={windows} />
      <path class="land-bunting" d={bunting} />
      <path class="land-detail" d={stalls} />
      <path class="land-awning" d={awnings} />
    </>
  );
  return (
    <Land
      terrain="city"
      progress={progress}
      layers={[<path key="far" class="land-far" d={spires} />, near]}
    />
  );
}
