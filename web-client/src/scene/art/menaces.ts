import { scatter } from "./Backdrop";

/** One flat shape of a drawing, in a box of 160 by 100 around the origin. Whatever is drawn faces right. */
export type Facet = [paint: "dark" | "mid" | "light" | "trim" | "glass", outline: string];

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;
}

function discs(...all: [x: number, y: number, radius: number][]): string {
  return all.map((one) => disc(...one)).join("");
}

export const BEAST: Facet[] = [
  ["dark", "M14 18C8 32-4 40-20 42c8-8 12-16 12-26zM44 28C36 42 22 44 12 49c14-1 30-6 37-20z"],
  ["trim", "M40-30 20-49l3 19zM22-30-2-47l7 22zM4-24-20-38l8 22zM-12-15-34-25l7 17zM-28-7l-17-6 5 11z"],
  ["dark", "M-61-4C-74-9-81-22-79-38c5 9 10 14 14 20 2-8 8-15 17-17-6 9-9 19-8 31z"],
  ["trim", "M-63-8c-7-5-12-12-14-22 4 7 9 11 12 17 2-6 6-13 12-18-4 7-6 15-6 23z"],
  ["dark", "M74-13 24-6v12l46 17C58 14 60-2 74-13z"],
  ["trim", "M58-7 28-3l2 5 24 11C48 6 50-2 58-7z"],
  ["glass", "M45-4 31-2l1 3 11 5c-2-4-1-7 2-10z"],
  [
    "light",
    "M76-14 73-1l-4-12zM67-12 63-2l-3-9zM58-11l-4 9-3-7zM49-8l-4 7-2-5zM73 23 71 9l-5 13zM63 21 61 11l-5 7zM54 17l-2-8-4 5zM45 12l-1-6-4 3z",
  ],
  [
    "mid",
    "M80-14C70-29 46-35 24-32-2-28-16-14-34-6c-13 5-24 4-31-7 1 17 14 30 34 29 17-1 30 6 51 9 18 9 44 10 57-3C58 21 42 11 28-1 44-9 62-14 80-14z",
  ],
  ["light", "M80-14C70-29 46-35 24-32-2-28-16-14-34-6-14-11 0-23 24-26c20-2 40 1 56 12z"],
  [
    "dark",
    "M-62-2c6 12 16 19 31 18 17-1 30 6 51 9 18 9 44 10 57-3-16 6-38 3-54-5C4 15-12 9-31 10-44 11-55 7-62-2z",
  ],
  [
    "dark",
    "M20-19c-6 8-6 18 0 27-10-8-10-19 0-27zM11-16C6-9 6-1 11 7 2-1 2-9 11-16zM2-12c-4 6-4 11 0 17-7-6-7-11 0-17zM35-24l22 6-11 4-8-2z",
  ],
  [
    "glass",
    `M39-21.5l13 3.5-6 2.5-5-1.5z${discs([-10, -1, 2], [-20, 1.5, 1.7], [-30, 3, 1.5], [-39, 4, 1.2], [-47, 3.5, 1])}`,
  ],
  ["mid", "M10 11C4 30-16 45-42 48c14-9 24-22 29-38z"],
  ["light", "M10 11C4 30-16 45-42 48-20 41-2 28 10 11z"],
];

/** One of a swarm, in a box of about 44 by 36. */
export const MITE: Facet[] = [
  ["light", "M5-2C0-14-10-19-21-18-16-9-7-3 5-2zM5 2C0 14-10 19-21 18-16 9-7 3 5 2z"],
  ["dark", "M10-4l7-5 7 6-7-2-3 3zM10 4l7 5 7-6-7 2-3-3z"],
  ["trim", "M-24 0C-16-7-6-7 0-3v6C-6 7-16 7-24 0z"],
  ["mid", "M-4 0 2-6l9 1 5 5-5 5-9 1zM-12-5h2V5h-2z"],
  ["glass", discs([10, -2.4, 1.7], [10, 2.4, 1.7])],
];

/** Where each flies: the large ones lead, and a haze of small ones trails them. */
export const SWARM: string[] = (() => {
  const next = scatter(52_711);
  const stragglers = Array.from({ length: 22 }, (_, n) => [
    -78 + n * 5,
    next(92 - n * 2) - 46 + n,
    0.16 + next(14) / 100,
  ]);
  const leaders = [
    [-40, -24, 0.45],
    [-34, 28, 0.5],
    [-22, 2, 0.58],
    [-2, -33, 0.6],
    [6, 34, 0.56],
    [14, -4, 0.66],
    [38, -27, 0.62],
    [42, 25, 0.7],
    [58, -2, 0.92],
  ];
  return [...stragglers, ...leaders].map(
    ([x, y = 0, size]) => `translate(${x} ${y}) rotate(${next(24) - 12 - y / 3}) scale(${size})`,
  );
})();

/** Tapering arms that wind out from the eye, as far as `reach`. */
function arms(amount: number, turn: number, reach: number, width: number): string {
  const steps = Array.from({ length: 17 }, (_, step) => step / 16);
  const edge = (start: number, side: number) =>
    steps.map((out) => {
      const angle = start + 3.6 * out;
      const radius = 8 + (reach - 8) * out + side * width * Math.sin(Math.PI * out);
      return `${(radius * Math.cos(angle)).toFixed(1)} ${(0.62 * radius * Math.sin(angle)).toFixed(1)}`;
    });
  const starts = Array.from({ length: amount }, (_, arm) => turn + (2 * Math.PI * arm) / amount);
  return starts.map((start) => `M${[...edge(start, 1), ...edge(start, -1).reverse()].join(" ")}z`).join("");
}

export const STORM: Facet[] = [
  ["dark", arms(7, 0, 80, 11)],
  ["mid", arms(5, 0.5, 76, 6)],
  ["trim", arms(3, 1.1, 68, 3)],
  ["light", arms(4, 0.1, 46, 1.8)],
  ["dark", "M-12 0a12 7.5 0 1 1 24 0 12 7.5 0 1 1-24 0z"],
  [
    "glass",
    "M4-3 26-17l3 7 22-13 2 6 26-17-29 24-2-6-21 13-3-7zM5 3l24 6-1 6 24 3-1 6 27 10-31-7 1-6-25-3 1-6zM-4 3l-12 17-5-4-20 27 18-34 6 4zM-5-3l-20-8 2-5-26-16 32 15-2 5zM-6 0a6 3.7 0 1 1 12 0A6 3.7 0 1 1-6 0z",
  ],
];
