import { isDeepStrictEqual as same } from "node:util";
import { ArraySchema, defineTypes, Schema } from "@colyseus/schema";

/**
 * JSON values as one Colyseus state: the first, and the assignments that lead to each next one.
 * They are found beforehand, so that Colyseus pays only for what a game written for it would do.
 */
export function mirror(values) {
  const shape = shapeOf(values);
  const steps = values.slice(1).map((value, place) => assignments(shape, values[place], value));
  return { first: shape.make(values[0]), steps };
}

/** Null where the samples never hold anything. */
function shapeOf(samples) {
  const given = samples.filter((sample) => sample != null);
  if (!given.length) return null;
  if (typeof given[0] !== "object") return { type: typeof given[0], make: (value) => value };
  if (Array.isArray(given[0])) {
    const item = shapeOf(given.flat());
    return item && { item, type: [item.type], make: (list) => new ArraySchema(...list.map(item.make)) };
  }
  const keys = [...new Set(given.flatMap(Object.keys))];
  const fields = keys.map((key) => [key, shapeOf(given.map((each) => each[key]))]).filter(([, its]) => its);
  class Mirrored extends Schema {}
  defineTypes(Mirrored, Object.fromEntries(fields.map(([key, its]) => [key, its.type])));
  function make(value) {
    const made = new Mirrored();
    for (const [key, its] of fields) if (value[key] != null) made[key] = its.make(value[key]);
    return made;
  }
  return { fields, type: Mirrored, make };
}

function assignments(shape, old, value) {
  const steps = shape.item
    ? listSteps(shape.item, old, value)
    : shape.fields.flatMap(([key, its]) => fieldSteps(key, its, old[key], value[key]));
  return (state) => {
    for (const step of steps) step(state);
  };
}

function fieldSteps(key, shape, old, value) {
  if (same(old, value)) return [];
  if (old != null && value != null && typeof value === "object") {
    const inside = assignments(shape, old, value);
    return [(state) => inside(state[key])];
  }
  return [
    (state) => {
      state[key] = value == null ? undefined : shape.make(value);
    },
  ];
}

function listSteps(item, old, value) {
  // Colyseus's decoder puts an item in the wrong place when one patch both shifts a list and assigns to it.
  const slides = old.length > 1 && same(old.slice(1), value.slice(0, old.length - 1));
  const kept = old.slice(slides ? 1 : 0);
  return [
    ...(slides ? [(list) => list.shift()] : []),
    ...kept.slice(value.length).map(() => (list) => list.pop()),
    ...kept.slice(0, value.length).flatMap((each, place) => fieldSteps(place, item, each, value[place])),
    ...value.slice(kept.length).map((each) => (list) => list.push(item.make(each))),
  ];
}
