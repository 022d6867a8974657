import { useEffect, useRef, useState } from "preact/hooks";
import type { TunnelStatus } from "../net/types";
import { toast } from "../ui";
import { sharedAddress, tunnelInView } from "./awareness";

export type News = { kind: "down"; problem: string | null } | { kind: "moved" | "off" };

/** What has become of the address that the players were given, until the GM has taken note. */
export function useTunnelNews(tunnel: TunnelStatus | null | undefined): { news: News | null; noted(): void } {
  const { state, url = null, problem = null } = tunnel ?? {};
  const [downNoted, setDownNoted] = useState(false);
  const before = useRef<typeof state>(undefined);
  const off = state === "off" || state === "missing";

  useEffect(() => {
    // Last week's address is no news.
    if (off && !before.current) sharedAddress.value = null;
    if (state === "up") {
      if (before.current === "down" && url === sharedAddress.value)
        toast("The internet link is back. Players reconnect by themselves.", "good");
      sharedAddress.value ??= url;
      setDownNoted(false);
    }
    before.current = state;
  }, [state, url]);

  function current(): News | null {
    if (!state || !sharedAddress.value || tunnelInView.value) return null;
    if (state === "up") return url === sharedAddress.value ? null : { kind: "moved" };
    if (off) return before.current ? { kind: "off" } : null;
    return state === "down" && !downNoted ? { kind: "down", problem } : null;
  }
  const news = current();
  function noted() {
    if (news?.kind === "down") setDownNoted(true);
    else sharedAddress.value = url;
  }
  return { news, noted };
}
