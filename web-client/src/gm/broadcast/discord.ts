import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useTable } from "../../net/context";
import { useLoad } from "../../net/loading";
import type { DiscordGaps, DiscordStatus } from "../../net/types";
import { count } from "../../ui";

const RETRY_MS = 5000;

/** Counts the changes made here, which show without waiting for the socket to tell of them. */
export const discordChanges = signal(0);

/** How the table's webhook fares. Like the links, it lives outside the log: the socket says only that it changed. */
export function useDiscord() {
  const table = useTable();
  const status = useLoad(
    (signal) => table.request<DiscordStatus>("discord", { signal }),
    [discordChanges.value, table.presence.value?.access, table.link.value.state === "live"],
  );
  const failed = status.error !== null && !status.loading;
  useEffect(() => {
    if (!failed) return;
    const timer = setTimeout(status.reload, RETRY_MS);
    return () => clearTimeout(timer);
  }, [failed]);
  return status;
}

export function troubleText({ state, problem }: DiscordStatus): string | null {
  if (state === "waiting") return `${problem} Play goes on, and Ionwake keeps trying.`;
  return state === "stopped" ? `${problem} Nothing more is posted until you paste a new URL.` : null;
}

export function gapsText({ unsure, refused, skipped }: DiscordGaps): string {
  return [
    unsure && `${count(unsure, "post")} may be missing, because no answer came.`,
    refused && `Discord refused ${count(refused, "post")}, perhaps by its server’s AutoMod rules.`,
    skipped && `Ionwake skipped ${count(skipped, "older move")}, because too many were waiting.`,
  ]
    .filter(Boolean)
    .join(" ");
}
