import type { Consequence } from "../../net/protocol";

/** What a card brings, the worst first. */
export function Risks({ of, most }: { of: readonly Consequence[]; most: number }) {
  const worstFirst = [...of].sort((one, other) => Number(other.tone === "bad") - Number(one.tone === "bad"));
  return (
    <ul class="risks">
      {worstFirst.slice(0, most).map(({ when, what, tone }) => (
        <li key={when + what} class={`tone-${tone}`}>
          <b class="figure toned">{when}:</b> {what}
        </li>
      ))}
    </ul>
  );
}
