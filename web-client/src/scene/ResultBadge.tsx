import type { Outcome } from "../net/protocol";
import { Badge } from "../ui";
import { resultWord } from "./wording";

interface ResultProps {
  result: Outcome["result"];
  podium: number | null | undefined;
}

export function ResultBadge({ result, podium }: ResultProps) {
  return <Badge tone={result === "success" ? "good" : "bad"}>{resultWord(result, podium)}</Badge>;
}
