const KEY = "ionwake.reloads";
/** The wait before this tab's first, second and third try for one release. There is no fourth. */
const WAITS_MS = [0, 5 * 60_000, 60 * 60_000];

/** When this tab has tried for each release, or left it. */
type Tries = Record<string, number[] | undefined>;

function read(): Tries {
  return JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
}

/**
 * Whether the tab may reload itself for `release` now. A cache, or two releases behind one address, can answer
 * a reload with the wrong one each time, so tries are counted. A tab that cannot count them makes none.
 */
export function mayReloadFor(release: string): boolean {
  try {
    const tries = read();
    sessionStorage.setItem(KEY, JSON.stringify(tries));
    const times = tries[release] ?? [];
    return Date.now() - (times.at(-1) ?? 0) >= (WAITS_MS[times.length] ?? Infinity);
  } catch {
    return false;
  }
}

/** Counts a try for each, and says whether that could be stored. */
export function countReload(...releases: string[]): boolean {
  try {
    const tries = read();
    for (const release of releases) tries[release] = [...(tries[release] ?? []), Date.now()];
    sessionStorage.setItem(KEY, JSON.stringify(tries));
    return true;
  } catch {
    return false;
  }
}
