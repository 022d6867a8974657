import { nanoid } from "nanoid";

/**
 * A copy of `model` that can stand beside `present`: with a number after a name that is taken, and an id
 * that no character made later can have.
 */
export function enlist<T extends { name: string }>(model: T, present: readonly { name: string }[]) {
  let name = model.name;
  for (let number = 2; present.some((other) => other.name === name); number++) {
    name = `${model.name.slice(0, 116)} ${number}`;
  }
  return { ...model, name, id: `foe-${nanoid(8)}` };
}
