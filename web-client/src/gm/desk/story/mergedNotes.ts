/** The notes as they are now, followed by the lines that she has added or changed since `base`. */
export function merged(typed: string, base: string, current: string): string {
  const known = new Set([...base.split("\n"), ...current.split("\n")]);
  const own = typed.split("\n").filter((line) => line === "" || !known.has(line));
  return [current.trimEnd(), own.join("\n").trim()].filter(Boolean).join("\n");
}
