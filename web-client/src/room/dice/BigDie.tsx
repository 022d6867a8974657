import { useLayoutEffect, useRef } from "preact/hooks";
import { ROLL_MS } from "../../scene/suspense";
import { matching } from "../../ui/media";
import type { RollStage } from "../director/beats";
import { type Pose, paintDie } from "./paint";
import { unit } from "./solids";
import "./die.css";

const still = matching("(prefers-reduced-motion: reduce)");

/** The tilt at which it teeters on an edge. */
const BRINK = 0.36;
/** Seen square on, a cube is only a square. */
const CUBE_TILT = 0.17;
const TUMBLE_RADIANS = 15;
const SETTLE_MS = 350;

export type DieStage = RollStage | "ready";

function poseAt(stage: DieStage, ms: number, seed: number): Pose {
  const axis = unit([Math.cos(0.6 + seed * 2.4), Math.sin(0.6 + seed * 2.4), 0.3]);
  if (stage === "ready") return { axis, angle: ms / 900, numerals: 0.8 };
  if (stage === "hold") return { axis, angle: BRINK + 0.09 * Math.sin(ms / 45), numerals: 0 };
  if (stage === "tumble") {
    const left = Math.max(0, 1 - ms / ROLL_MS.tumble);
    return {
      axis,
      angle: BRINK + TUMBLE_RADIANS * left ** 2,
      numerals: Math.max(0, Math.min(0.8, 3 * left - 0.6)),
    };
  }
  return { axis, angle: BRINK * Math.max(0, 1 - ms / SETTLE_MS) ** 3 * Math.cos(ms / 40), numerals: 0 };
}

interface BigDieProps {
  sides: number;
  stage: DieStage;
  /** Null while it is not known, or is secret. */
  face: number | null;
  /** Dice with different seeds tumble differently. */
  seed?: number;
  look?: "dropped" | "best" | "worst" | undefined;
}

export function BigDie({ sides, stage, face, seed = 0, look }: BigDieProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const landed = stage === "landed" || stage === "verdict";
  const motion = landed ? "landed" : stage;
  useLayoutEffect(() => {
    const start = performance.now();
    let frame = 0;
    function draw() {
      const ms = performance.now() - start;
      const pose = still.value ? poseAt("landed", SETTLE_MS, seed) : poseAt(motion, ms, seed);
      const angle = sides === 6 ? pose.angle + CUBE_TILT : pose.angle;
      if (canvas.current) paintDie(canvas.current, sides, { ...pose, angle });
      if (!still.value && !(landed && ms > SETTLE_MS)) frame = requestAnimationFrame(draw);
    }
    draw();
    return () => cancelAnimationFrame(frame);
  }, [motion, sides, look, still.value]);
  return (
    <span class="big-die" data-stage={motion} data-sides={sides} data-look={look}>
      <canvas ref={canvas} />
      <span class="big-die-face figure">{face ?? "?"}</span>
      {look === "dropped" && <span class="visually-hidden"> (not kept) </span>}
    </span>
  );
}
