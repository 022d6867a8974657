import { stored } from "../net/stored";
import type { TableCreated } from "../net/types";
import { href, navigate } from "./router";

/** A key that this browser holds. It may hold both the GM's and a player's for one table. */
export interface KnownSeat {
  table: string;
  screen: "gm" | "play";
  key: string;
  name?: string;
  /** The code that it was won with, so that scanning that again returns to this seat. */
  code?: string;
  opened: number;
}

/** Most recently opened first. */
export const knownSeats = stored<KnownSeat[]>("seats", []);

export function findSeat(table: string, screen: KnownSeat["screen"]): KnownSeat | undefined {
  return knownSeats.value.find((seat) => seat.table === table && seat.screen === screen);
}

export function forgetSeat(key: string): void {
  knownSeats.value = knownSeats.value.filter((seat) => seat.key !== key);
}

export function forgetCode(key: string): void {
  knownSeats.value = knownSeats.value.map((seat) => (seat.key === key ? { ...seat, code: undefined } : seat));
}

export function rememberSeat(seat: Omit<KnownSeat, "opened">): void {
  const earlier = findSeat(seat.table, seat.screen);
  const others = knownSeats.value.filter((known) => known !== earlier);
  knownSeats.value = [{ ...earlier, ...seat, opened: Date.now() }, ...others];
}

/** Keeps a new table's GM key and goes there. */
export function openAsGm({ table, token }: TableCreated): void {
  rememberSeat({ table, screen: "gm", key: token });
  navigate(href(["gm", table]));
}
