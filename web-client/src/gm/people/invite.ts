import { signal } from "@preact/signals";
import { href, shareUrl } from "../../app/router";
import type { RequestOptions } from "../../net/api";
import { useTable } from "../../net/context";
import { useLoad } from "../../net/loading";
import type { Invite } from "../../net/types";
import { toast, toastError } from "../../ui";

/** Counts the changes made here, so that every code on the screen is fetched again. */
const changes = signal(0);

export function joinUrl(code: string): string {
  return shareUrl(href(["join", code]));
}

/** The table's join code and links. They live outside the log, so they are fetched, not pushed. */
export function useInvite() {
  const table = useTable();
  const invite = useLoad((signal) => table.request<Invite>("invite", { signal }), [changes.value]);
  async function change(route: string, options: RequestOptions, done: string) {
    try {
      await table.fetch(route, options);
      changes.value += 1;
      toast(done, "good");
    } catch (error) {
      toastError(error);
    }
  }
  return { invite, change };
}
