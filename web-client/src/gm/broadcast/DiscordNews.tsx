import { MessagesSquare } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { route } from "../../app/router";
import { stored } from "../../net/stored";
import type { DiscordStatus } from "../../net/types";
import { Button, LinkButton, toast } from "../../ui";
import { NewsCard } from "../people/NewsCard";
import { useGm } from "../table";
import { gapsText, troubleText, useDiscord } from "./discord";

const TITLES: Partial<Record<DiscordStatus["state"], string>> = {
  waiting: "Posts to Discord are delayed",
  stopped: "Posts to Discord have stopped",
};

/** By table, the news that she has read. */
const dismissed = stored<Record<string, string>>("discord-news", {});

/** A card for whichever page she is on, or null. One outage is one card, however many posts it holds up. */
export function useDiscordNews() {
  const { table, page } = useGm();
  const status = useDiscord().data;
  const state = status?.state;
  const news = status && (troubleText(status) ? `${state}` : status.gaps ? `gaps at ${status.gaps.at}` : "");
  const note = (read: string) => {
    dismissed.value = { ...dismissed.value, [table.table]: read };
  };

  const before = useRef(state);
  useEffect(() => {
    if (before.current === "waiting" && state === "working") toast("Discord is taking posts again.", "good");
    before.current = state;
  }, [state]);

  // The panel there says the same, so she has read it.
  const onBroadcast = route.value.path[2] === "broadcast";
  const read = dismissed.value[table.table] ?? "";
  useEffect(() => {
    if (news !== null && news !== read && (onBroadcast || read)) note(onBroadcast ? news : "");
  }, [news, onBroadcast]);

  if (!status || !news || news === read || onBroadcast) return null;
  return (
    <NewsCard
      icon={MessagesSquare}
      title={TITLES[status.state] ?? "The Discord channel has a gap"}
      tone={state === "stopped" ? "bad" : "warn"}
    >
      <p class="muted small">
        {troubleText(status)} {status.gaps && gapsText(status.gaps)}
      </p>
      <div class="row">
        <Button size="small" onClick={() => note(news)}>
          Dismiss
        </Button>
        {state === "stopped" && (
          <LinkButton size="small" variant="primary" href={page("broadcast")}>
            Open Broadcast
          </LinkButton>
        )}
      </div>
    </NewsCard>
  );
}
