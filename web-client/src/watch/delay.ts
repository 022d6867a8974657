import { count } from "../ui/format";

export function behind(seconds: number): string {
  return `${seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second")} behind`;
}
