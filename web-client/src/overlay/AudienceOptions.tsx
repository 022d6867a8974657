import { WatchCodeSwitch } from "../gm/broadcast/Audience";
import { LocalOnly } from "../gm/broadcast/LocalOnly";
import { useView } from "../net/context";
import { Notice } from "../ui";
import type { Options } from "./options";

/** In the builder: what the poll's widget and the reactions need beside their URL. */
export function AudienceOptions({ look: { layout, reactions, delay } }: { look: Options }) {
  const allowed = useView().reactions;
  const [polls, reacts] = [layout === "poll", reactions === "on"];
  return (
    <>
      {polls && <WatchCodeSwitch />}
      {polls && <LocalOnly />}
      {reacts && !allowed && (
        <Notice tone="warn">Reactions are off at this table. Turn them on under Broadcast.</Notice>
      )}
      {(polls || reacts) && delay > 0 && (
        <Notice tone="warn">A source with a delay shows no running count and no reactions.</Notice>
      )}
    </>
  );
}
