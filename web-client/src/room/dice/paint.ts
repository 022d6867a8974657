import { cross, dot, solidOf, turned, unit, type Vector } from "./solids";

const LIGHT = unit([-0.45, 0.7, 0.75]);

export interface Pose {
  axis: Vector;
  /** At 0 it lies with one face to the viewer. */
  angle: number;
  /** How clearly its numerals show, from 0 to 1. They have nothing to do with what it will land on. */
  numerals: number;
}

/** Draws a die in the canvas's own text colour. */
export function paintDie(canvas: HTMLCanvasElement, sides: number, { axis, angle, numerals }: Pose): void {
  const size = Math.round(canvas.offsetWidth * devicePixelRatio);
  if (canvas.width !== size || canvas.height !== size) canvas.width = canvas.height = size;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const { color, fontFamily } = getComputedStyle(canvas);
  const radius = size * 0.49;
  const turn = (point: Vector) => turned(point, axis, angle);
  pen.resetTransform();
  pen.clearRect(0, 0, size, size);
  Object.assign(pen, { lineJoin: "round", lineWidth: 0.018, textAlign: "center", textBaseline: "middle" });
  pen.font = `800 40px ${fontFamily}`;
  solidOf(sides).forEach((facet, index) => {
    const normal = turn(facet.normal);
    if (normal[2] <= 0.001) return;
    pen.setTransform(radius, 0, 0, -radius, size / 2, size / 2);
    pen.beginPath();
    for (const [x, y] of facet.corners.map(turn)) pen.lineTo(x, y);
    pen.closePath();
    pen.fillStyle = color;
    pen.fill();
    const light = dot(normal, LIGHT) - 0.67;
    pen.fillStyle =
      light > 0 ? `rgb(255 255 255 / ${light * 1.5})` : `rgb(3 6 24 / ${Math.min(0.85, -light)})`;
    pen.fill();
    pen.strokeStyle = "rgb(255 255 255 / 70%)";
    pen.stroke();
    const [centre, up] = [turn(facet.centre), turn(facet.up)];
    const [right, scale] = [cross(up, normal), 0.01];
    pen.transform(right[0] * scale, right[1] * scale, -up[0] * scale, -up[1] * scale, centre[0], centre[1]);
    pen.fillStyle = `rgb(4 10 24 / ${numerals})`;
    pen.fillText(`${((index * 7 + 2) % sides) + 1}`, 0, 2);
  });
}
