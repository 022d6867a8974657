import { useEffect } from "preact/hooks";
import { useTable } from "../../net/context";
import { useLoad } from "../../net/loading";
import type { Award, CharacterRecap, Recap } from "../../net/protocol";
import { groupsOf } from "../../replay/recapGroups";

const RETRY_MS = 4000;

export type Winner = CharacterRecap & { award: Award };

/** Everyone with their award, the best placed crew first. Nobody until the recap has come. */
export function useWinners(scene: number): Winner[] {
  const table = useTable();
  const { data, error, loading, reload } = useLoad(
    (signal) => table.request<Recap>(`scenes/${scene}/recap`, { signal }),
    [scene, table.seq.value],
  );
  useEffect(() => {
    if (!error || loading) return;
    const timer = setTimeout(reload, RETRY_MS);
    return () => clearTimeout(timer);
  }, [error, loading]);
  const characters = data ? groupsOf(data).flatMap((group) => group.characters) : [];
  return characters.filter((character): character is Winner => Boolean(character.award));
}
