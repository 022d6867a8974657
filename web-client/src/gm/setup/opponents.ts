import { nanoid } from "nanoid";

/** The name, with a number after it if it is taken. */
export function freeName(wanted: string, present: readonly { name: string }[]): string {
  let name = wanted;
  for (let number = 2; present.some((other) => other.name === name); number++) {
    name = `${wanted.slice(0, 116)} ${number}`;
  }
  return name;
}

/**
 * A copy of `model` that can stand beside `present`: with a number after a name that is taken, and an id
 * that no character made later can have.
 */
export function enlist<T extends { name: string }>(model: T, present: readonly { name: string }[]) {
  return { ...model, name: freeName(model.name, present), id: `foe-${nanoid(8)}` };
}
