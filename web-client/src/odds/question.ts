import type { Setup } from "../games/registry";

const UNWEIGHED = new Set(["text", "picture", "look", "emblem", "drawing", "opponent"]);

/** A set-up without its story, but for what its endings cost. */
export function untold(setup: Setup): Setup {
  const told = setup.story?.endings ?? [];
  const endings = told.some(({ percent, wrecked }) => percent != null || wrecked != null)
    ? told.map(({ when, by, percent, wrecked }) => ({ when, by, percent, wrecked }))
    : null;
  return { ...setup, title: null, notes: "", story: endings && { endings } };
}

/** Its fields in one order, however the form came by them. */
export function fieldsOf(setup: Setup): unknown[] {
  return Object.entries(untold(setup))
    .filter(([, value]) => value !== undefined)
    .sort(([one], [other]) => one.localeCompare(other));
}

/** The same for any two set-ups that differ only in words and pictures, so that rewording one asks for no odds. */
export function oddsKey(setup: Setup, basis: unknown): string {
  // Roles are listed by character, and a character's id could be any word.
  const roles = Object.entries(setup.roles ?? {});
  return JSON.stringify([fieldsOf(setup), roles, basis], (key, value) =>
    UNWEIGHED.has(key) ? undefined : value,
  );
}
