import type { Card } from "../net/types";

/** FNV-1a, since a LAN address has no `crypto.subtle`. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * An id made from a name, in any script, that is none of `taken`. It ends in a digest of the name if its
 * letters alone would lose some of it, so that different names keep apart between tables too.
 */
export function freshId(name: string, fallback: string, taken: readonly string[]): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = (plain.match(/[a-z0-9]+/g) ?? []).join("_");
  const stem =
    /^[a-z]/.test(words) && words !== "vehicle" ? words : [fallback, words].filter(Boolean).join("_");
  const whole = words !== "" && stem.length <= 58 && !/(?![a-z0-9])[\p{L}\p{N}\p{So}]/u.test(plain);
  const base = whole ? stem : `${stem.slice(0, 50)}_${digest(name.normalize("NFKC").trim().toLowerCase())}`;
  let id = base;
  for (let number = 2; taken.includes(id); number++) id = `${base}_${number}`;
  return id;
}

/** Cards of different kinds may share an id. */
export function sameCard(one: Pick<Card, "id" | "kind">, other: Pick<Card, "id" | "kind">): boolean {
  return one.id === other.id && one.kind === other.kind;
}
