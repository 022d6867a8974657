import type { Attendance } from "../net/types";
import { count } from "../ui";

const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
const DAY = new Intl.DateTimeFormat("en", { day: "numeric", month: "short", year: "numeric" });
const LIST = new Intl.ListFormat("en");

/** "5 minutes ago", "yesterday" or, after two weeks, the date. */
export function ago(at: number, now = Date.now()): string {
  const minutes = Math.floor((now - at) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return RELATIVE.format(-minutes, "minute");
  if (minutes < 24 * 60) return RELATIVE.format(-Math.floor(minutes / 60), "hour");
  const midnight = (time: number) => new Date(time).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(now) - midnight(at)) / 86_400_000);
  return days < 14 ? RELATIVE.format(-days, "day") : `on ${DAY.format(at)}`;
}

/** "the GM, 3 players, and 1 watching screen". */
export function whoIsAt({ gms, players, spectators }: Attendance): string {
  const seated = Object.keys(players).length;
  const parts = [
    gms > 0 && "the GM",
    seated > 0 && count(seated, "player"),
    spectators > 0 && count(spectators, "watching screen"),
  ];
  return LIST.format(parts.filter((part) => part !== false));
}

export function fileSize(bytes: number): string {
  if (bytes < 2 ** 20) return `${Math.ceil(bytes / 2 ** 10)} kB`;
  const [size, unit] = bytes < 2 ** 30 ? [bytes / 2 ** 20, "MB"] : [bytes / 2 ** 30, "GB"];
  return `${Number(size.toFixed(1))} ${unit}`;
}
