/** An id made from a name, in any script, that is none of `taken`. */
export function freshId(name: string, fallback: string, taken: readonly string[]): string {
  const latin = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const stem = (latin.match(/[a-z0-9]+/g) ?? []).join("_").slice(0, 58);
  const base = /^[a-z]/.test(stem) && stem !== "vehicle" ? stem : fallback;
  let id = base;
  for (let number = 2; taken.includes(id); number++) id = `${base}_${number}`;
  return id;
}
