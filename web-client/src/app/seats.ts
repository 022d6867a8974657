import { stored } from "../net/stored";
import type { HeldKey, Origin, TableCreated } from "../net/types";
import { href, navigate } from "./router";

/** A key that this browser holds. For one table it may hold the GM's, and those of several players. */
export interface KnownSeat {
  table: string;
  screen: "gm" | "play";
  key: string;
  name?: string;
  origin?: Origin;
  player?: string;
  playerName?: string;
  /** The code that it was won with, which leads back here even if the server no longer knows that code. */
  code?: string;
  /** The server had no such table when it was last asked. The key is kept in case a backup is restored. */
  gone?: boolean;
  opened: number;
}

/** Most recently opened first. */
export const knownSeats = stored<KnownSeat[]>("seats", []);
/** Keys that the cookie must still be told to drop, or they would come back from it. */
export const forgottenKeys = stored<HeldKey[]>("forgotten", []);
/** The key that this tab last used at each table, so that another tab's choice does not move it. */
const sitting = stored<Record<string, string>>("sitting", {}, "sessionStorage");

export function seatsAt(table: string, screen: KnownSeat["screen"]): KnownSeat[] {
  return knownSeats.value.filter((seat) => seat.table === table && seat.screen === screen);
}

export function findSeat(table: string, screen: KnownSeat["screen"]): KnownSeat | undefined {
  const seats = seatsAt(table, screen);
  return seats.find(({ key }) => key === sitting.value[table]) ?? seats[0];
}

/** Where a seat opens. The key is named only where the table alone would not tell. */
export function seatHref({ table, screen, key }: KnownSeat): string {
  return href([screen, table], seatsAt(table, screen).length > 1 ? { key } : {});
}

export function forgetSeat(key: string): void {
  const leaving = knownSeats.value.filter((seat) => seat.key === key);
  forgottenKeys.value = [...forgottenKeys.value, ...leaving.map(({ table }) => ({ table, key }))];
  knownSeats.value = knownSeats.value.filter((seat) => seat.key !== key);
}

export function forgetTable(table: string): void {
  for (const seat of knownSeats.value) if (seat.table === table) forgetSeat(seat.key);
}

export function noteSeat(key: string, details: Partial<KnownSeat>): void {
  knownSeats.value = knownSeats.value.map((seat) => (seat.key === key ? { ...seat, ...details } : seat));
}

/** A seat has one working key, so one that the server has just taken replaces only that seat's older key. */
function isSameSeat(one: KnownSeat, other: KnownSeat): boolean {
  if (one.table !== other.table || one.screen !== other.screen) return false;
  return one.screen === "gm" || one.key === other.key || (!!one.player && one.player === other.player);
}

/** For a key that is known to work. */
export function addSeat(seat: KnownSeat): void {
  const earlier = knownSeats.value.find((known) => isSameSeat(known, seat));
  const others = knownSeats.value.filter((known) => !isSameSeat(known, seat));
  knownSeats.value = [{ ...earlier, gone: undefined, ...seat }, ...others].sort(
    (a, b) => b.opened - a.opened,
  );
}

/** Adds a seat, as the one that this tab is in. */
export function rememberSeat(seat: Omit<KnownSeat, "opened">): void {
  addSeat({ ...seat, opened: Date.now() });
  if (seat.screen === "play") sitting.value = { ...sitting.value, [seat.table]: seat.key };
}

/** Keeps a new table's GM key and goes there. */
export function openAsGm({ table, token }: Pick<TableCreated, "table" | "token">): void {
  rememberSeat({ table, screen: "gm", key: token });
  navigate(href(["gm", table]));
}
