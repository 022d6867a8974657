import { href } from "../app/router";
import { useTable, useView } from "../net/context";
import type { Command, GmOffers, GmView, Offers } from "../net/types";

/** The table as its GM has it. Only for use under `GmScreen`, which admits no other seat. */
export function useGm() {
  const table = useTable();
  const view = useView() as GmView;
  const offers = table.offers.value as Offers;
  const isConnected = (player: string | null) =>
    player !== null && (table.presence.value?.players.includes(player) ?? false);
  return {
    table,
    view,
    offers,
    gm: offers.gm as GmOffers,
    running: view.encounter !== null && view.encounter.phase !== "ended",
    /** The address of one of the console's pages. */
    page: (...path: string[]) => href(["gm", table.table, ...path]),
    /** Whether the table took the command. A refusal is shown. */
    send: async (command: Command) => (await table.send(command)).type === "accepted",
    isConnected,
    hasPlayerHere: (character: string) => isConnected(view.characters[character]?.player ?? null),
  };
}
