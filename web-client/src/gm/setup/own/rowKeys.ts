import { nanoid } from "nanoid";
import { useRef } from "preact/hooks";

/** Keys for a list whose rows have no id, so that deleting one hands no upload under way to its neighbour. */
export function useRowKeys() {
  const keys = useRef<string[]>([]).current;
  return {
    at: (index: number) => (keys[index] ??= nanoid()),
    drop: (index: number) => void keys.splice(index, 1),
  };
}
