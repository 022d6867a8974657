export type Vector = readonly [number, number, number];

export interface Facet {
  corners: Vector[];
  centre: Vector;
  normal: Vector;
  /** The way that its numeral stands. */
  up: Vector;
}

const TINY = 1e-6;

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
const times = (a: Vector, by: number): Vector => [a[0] * by, a[1] * by, a[2] * by];
const minus = (a: Vector, b: Vector): Vector => plus(a, times(b, -1));
export const unit = (a: Vector): Vector => times(a, 1 / Math.hypot(...a));

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** `axis` is a unit vector. */
export function turned(point: Vector, axis: Vector, angle: number): Vector {
  const along = times(axis, dot(axis, point) * (1 - Math.cos(angle)));
  return plus(plus(times(point, Math.cos(angle)), times(cross(axis, point), Math.sin(angle))), along);
}

function facetOf(corners: Vector[], normal: Vector, flatTop: boolean): Facet {
  const centre = times(corners.reduce(plus), 1 / corners.length);
  const spokes = corners.map((corner) => minus(corner, centre));
  const longest = spokes.reduce((one, other) => (dot(other, other) > dot(one, one) + TINY ? other : one));
  const up = turned(unit(longest), normal, flatTop ? Math.PI / corners.length : 0);
  const bearing = (corner: Vector) => {
    const spoke = minus(corner, centre);
    return Math.atan2(dot(spoke, cross(up, normal)), dot(spoke, up));
  };
  return { corners: [...corners].sort((one, other) => bearing(one) - bearing(other)), centre, normal, up };
}

/** The faces of a convex solid: each plane through three of its points that has none beyond it. */
function hull(points: Vector[], flatTop = false): Facet[] {
  const facets: Facet[] = [];
  for (const a of points)
    for (const b of points)
      for (const c of points) {
        const normal = unit(cross(minus(b, a), minus(c, a)));
        const height = (point: Vector) => dot(minus(point, a), normal);
        const known = facets.some((facet) => dot(facet.normal, normal) > 1 - TINY);
        if (known || !points.every((point) => height(point) < TINY)) continue;
        const corners = points.filter((point) => height(point) > -TINY);
        facets.push(facetOf(corners, normal, flatTop));
      }
  return facets;
}

/** Turns a solid so that its first face looks along z, upright. */
function facingFront(facets: Facet[]): Facet[] {
  const { up, normal } = facets[0] as Facet;
  const seen = (point: Vector): Vector => [dot(point, cross(up, normal)), dot(point, up), dot(point, normal)];
  return facets.map((facet) => ({
    corners: facet.corners.map(seen),
    centre: seen(facet.centre),
    normal: seen(facet.normal),
    up: seen(facet.up),
  }));
}

const SIGNS = [1, -1];
const GOLDEN = (1 + Math.sqrt(5)) / 2;
/** How far a d10's waist zigzags, for its faces to be flat. */
const WAIST = (1 - Math.cos(Math.PI / 5)) / (1 + Math.cos(Math.PI / 5));

const CUBE = SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z) => unit([x, y, z]))));
const ICOSAHEDRON = SIGNS.flatMap((short) =>
  [GOLDEN, -GOLDEN].flatMap((long) => [
    unit([0, short, long]),
    unit([short, long, 0]),
    unit([long, 0, short]),
  ]),
);
const TRAPEZOHEDRON = [
  ...SIGNS.map((z): Vector => [0, 0, z]),
  ...Array.from({ length: 10 }, (_, step) =>
    turned([0.86, 0, step % 2 ? WAIST : -WAIST], [0, 0, 1], (step * Math.PI) / 5),
  ),
];

const D20 = facingFront(hull(ICOSAHEDRON));
const SOLIDS = new Map([
  [6, facingFront(hull(CUBE, true))],
  [10, facingFront(hull(TRAPEZOHEDRON))],
]);

/** A die that fits a ball of radius 1. */
export function solidOf(sides: number): Facet[] {
  return SOLIDS.get(sides) ?? D20;
}
