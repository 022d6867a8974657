import type { PursuitView } from "../../../net/protocol";
import { scatter } from "../../../scene/art/Backdrop";
import type { Facet } from "../../../scene/art/menaces";
import type { PosterArt } from "../../cover";
import { Space } from "../../starship/Space";
import { Land } from "./Land";
import { Town } from "./Town";
import "./terrains.css";

type Progress = { progress: number };

/** One shape after another across a tile, each drawn from its left edge. */
function row(
  seed: number,
  step: number,
  shape: (x: number, next: (limit: number) => number) => string,
): string {
  const next = scatter(seed);
  return Array.from({ length: 512 / step }, (_, index) => shape(index * step, next)).join("");
}

function pine(x: number, height: number): string {
  const [w, h] = [height / 12, height / 4];
  const up = `l${2 * w} ${-h}h${-w}l${1.6 * w} ${-h}h${-w}l${1.4 * w} ${-1.6 * h}`;
  const down = `l${1.4 * w} ${1.6 * h}h${-w}l${1.6 * w} ${h}h${-w}l${2 * w} ${h}`;
  return `M${x - 3 * w} ${100 - 0.4 * h}${up}${down}zM${x - 1} 90h2v10h-2z`;
}

const PEAKS = row(60_606, 128, (x, next) => {
  const top = 8 + next(26);
  return `M${x} 100V62l22-14 10 5L${x + 60} ${top}l18 22 9-5L${x + 128.5} 62V100z`;
});
const FAR_PINES = row(18_181, 8, (x, next) => pine(x + 4, 20 + next(14)));
const PINES = row(27_272, 32, (x, next) => (next(5) ? pine(x + 16, 34 + next(30)) : ""));
const FIREFLIES = row(9_191, 32, (x, next) => `M${x + next(30)} ${64 + next(32)}h1.3v1.3h-1.3z`);

function Wilds({ progress }: Progress) {
  const far = (
    <>
      <path class="land-far" d={PEAKS} />
      <path class="land-detail" d={FAR_PINES} />
    </>
  );
  const near = (
    <>
      <path class="land-near" d={PINES} />
      <path class="land-light" d={FIREFLIES} />
    </>
  );
  return <Land terrain="wilds" progress={progress} layers={[far, near]} />;
}

function spikes(seed: number, step: number, tallest: number): string {
  return row(seed, step, (x, next) => {
    const [height, half] = [8 + next(tallest), step / 2];
    return `M${x} 100v-4q${half - 3} 0 ${half - 1} ${-height}h2q2 ${height} ${half - 0.6} ${height}v4z`;
  });
}

const [COLUMNS, STALAGMITES, STALACTITES] = [
  spikes(71_717, 64, 88),
  spikes(33_133, 32, 40),
  spikes(45_454, 16, 30),
];
const CRYSTALS = row(82_828, 64, (x, next) => {
  const [left, height] = [x + 8 + next(36), 9 + next(12)];
  return `M${left} 100l-5-7 1-4 4 3 2 8zm3 0-1 ${-height} 3-4 2 4-1 ${height}zm4 0 3-9 4-2v4l-4 7z`;
});

function Underground({ progress }: Progress) {
  const near = (
    <>
      <path class="land-near" d={STALAGMITES} />
      <path class="land-light land-glow" d={CRYSTALS} />
    </>
  );
  const roof = (
    <g transform="matrix(1 0 0 -1 0 99.5)">
      <path class="land-far" d={COLUMNS} opacity=".6" />
      <path class="land-near" d={STALACTITES} />
    </g>
  );
  const far = <path class="land-far" d={COLUMNS} />;
  return <Land terrain="underground" progress={progress} layers={[far, near]} roof={roof} />;
}

const STARS = row(13_579, 4, (x, next) => `M${x} ${14 + next(56)}h.9v.9h-.9z`);
const WALL = `M0 0h512v100H0z${row(1, 128, (x) => `M${x + 32} 18l-10 10v30l10 10h64l10-10V28l-10-10z`)}`;
const RIBS = row(1, 128, (x) => `M${x} 0h10v82l8 18H${x}zM${x + 128} 0h-10v82l-8 18h18zM${x} 93h128v7H${x}z`);
const PANELS = row(24_680, 128, (x, next) => `M${x + 26 + next(40)} 77h22v10h-22zm26 0h8v10h-8z`);
const STRIPS = row(1, 128, (x) => `M${x + 3} 24h2v40h-2zm120 0h2v40h-2zM${x + 36} 72h56v1h-56z`);

function Station({ progress }: Progress) {
  const outside = (
    <>
      <path class="land-stars" d={STARS} />
      <circle class="land-world" cx="190" cy="74" r="42" />
    </>
  );
  const corridor = (
    <>
      <path class="land-far" d={WALL} />
      <path class="land-near" d={RIBS} />
      <path class="land-detail" d={PANELS} />
      <path class="land-light land-glow" d={STRIPS} />
    </>
  );
  return <Land terrain="station" progress={progress} layers={[outside, corridor]} />;
}

const BOULDERS: Facet[] = [
  ["dark", "M-48 50-42 22-22 12-6 50zM14 50l10-32 18 4 8 28z"],
  ["mid", "M-30 50-26 8-4-10l26 8 12 28-4 24z"],
  ["light", "M-26 8-4-10l26 8L0 10zM-42 22l16-8-1 14z"],
  ["dark", "M0 10 22-2l12 28-4 24H8z"],
];

/** Each terrain's backdrop, and what blocks the way in it, in a box of 100 by 64 that stands on y = 50. */
export const TERRAINS: Record<PursuitView["terrain"], { Backdrop: PosterArt["Backdrop"]; block: Facet[] }> = {
  city: {
    Backdrop: Town,
    block: [
      ["mid", "M-44 16h36v34h-36zM-24-14H6v30h-30z"],
      ["dark", "M-40 20h28v26h-28zM-20-10H2v22h-22z"],
      ["light", "M-40 42l24-22h4v4l-24 22h-4zM-20-10h4L2 8v4h-4l-18-18z"],
      ["mid", "M2 8h34q10 21 0 42H2Q-8 29 2 8z"],
      ["light", "M8 8h7q-4 21 0 42H8Q2 29 8 8z"],
      ["dark", "M-1 16h40l1 4H-2zM-2 38h42l-1 4H-1z"],
    ],
  },
  wilds: {
    Backdrop: Wilds,
    block: [...BOULDERS, ["trim", "M-26 8-4-10l14 4-10 8-8-2-8 12zM-50 50l2-14 5 9 4-12 3 12 6-7v12z"]],
  },
  underground: {
    Backdrop: Underground,
    block: [...BOULDERS, ["trim", "M-22 50l-12-22 2-10 9 7 8 25zM-12 50l1-26 6-8 4 9-4 25z"]],
  },
  station: {
    Backdrop: Station,
    block: [
      ["dark", "M-42 50V2l14-16h56L42 2v48z"],
      ["mid", "M-35 50V5l11-12h48L35 5v45z"],
      ["light", "M-35 5l11-12h22v20l-8 8h-25z"],
      ["dark", "M-2-7h3v21l-8 8v8l8 8v12h-3V39l-8-8V21l8-8zM-35 36h70v10h-70z"],
      ["trim", "M-33 46l6-10h7l-6 10zm15 0 6-10h7l-6 10zm23 0 6-10h7l-6 10zm15 0 6-10h7l-6 10z"],
    ],
  },
  space: {
    Backdrop: Space,
    block: [
      ["mid", "M-26 6-6-10l24 4 12 22-10 24-26 4-20-16zM-50 34l8-8 9 5-2 11-11 2zM34-8l9-4 7 7-5 9-10-2z"],
      ["light", "M-26 6-6-10l24 4L-4 6l-22 22zM-50 34l8-8 9 5z"],
      ["dark", "M30 16 20 40l-26 4 18-14zM-2 14l8-4 6 6-4 7-9-1z"],
    ],
  },
};
