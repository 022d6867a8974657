import { computed, effect, signal } from "@preact/signals";
import { currentToast, toast } from "../ui/toast";
import { serverBuild } from "./connection";
import { countReload, mayReloadFor } from "./reloadLimit";
import { buildOf, releaseOf, servedRelease } from "./servedPage";
import { hasUnfinishedWork, wasJustTouched, watchForUnfinishedWork } from "./unfinished";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;
const BUSY_PAUSE_MS = 500;
const EXPLAIN_AFTER_MS = 4000;

/** Another release is there, but this tab may not reload itself for it. */
export const reloadByHand = signal(false);

const crashed = signal(false);
const codeMissing = signal(false);
const suspect = computed(
  () => crashed.value || codeMissing.value || (serverBuild.value ?? buildOf(document)) !== buildOf(document),
);
let following = false;

/** From now on, the page reloads itself after the server is upgraded. */
export function reloadOnUpgrade(): void {
  watchForUnfinishedWork();
  // Vite's event for a chunk that did not load. An upgrade deletes the old ones.
  addEventListener("vite:preloadError", () => {
    codeMissing.value = true;
  });
  effect(() => {
    if (suspect.value && !following) void follow();
  });
}

/** A newer server's view may break a screen, which closes its socket before the server has named its build. */
export function noteCrash(): void {
  crashed.value = true;
}

/** The socket's word is only a hint. What decides is the page that a reload would get. */
async function follow(): Promise<void> {
  following = true;
  const own = releaseOf(document);
  for (let pause = FIRST_PAUSE_MS; suspect.peek(); pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const served = await servedRelease();
    const upgraded = served !== null && served !== own;
    // A browser remembers a failed import, so only a reload fetches the same release's chunk again.
    const goal = upgraded ? served : served && codeMissing.peek() ? `${own} again` : null;
    const allowed = goal !== null && mayReloadFor(goal);
    if (allowed && mustWait()) {
      reloadByHand.value = false;
      await untilFinished(upgraded);
      continue; // The server may have gone meanwhile.
    }
    // The release that it leaves is counted too, so that an old server cannot call the page straight back.
    if (allowed && countReload(goal, ...(upgraded ? [own] : []))) return location.reload();
    reloadByHand.value = upgraded;
    await sleep(pause * (0.5 + Math.random() / 2));
  }
  reloadByHand.value = false;
  following = false;
}

async function untilFinished(explain: boolean): Promise<void> {
  let untold = explain;
  for (let waited = 0; suspect.peek() && mustWait(); waited += BUSY_PAUSE_MS) {
    if (untold && waited >= EXPLAIN_AFTER_MS && !currentToast.peek()) {
      toast("Ionwake was updated. This page reloads when you have finished.");
      untold = false;
    }
    await sleep(BUSY_PAUSE_MS);
  }
}

function mustWait(): boolean {
  const broken = crashed.peek() || codeMissing.peek();
  return hasUnfinishedWork() || (!broken && wasJustTouched());
}

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
