import { Picture } from "../../pictures/Picture";
import { MOST_CREWS } from "../../scene/crews";
import "./face.css";

/** A character's colour goes by their place at the table, so that neighbours differ and it stays theirs. */
export function paintOf(characters: object, id: string): string {
  return `crew-${(Math.max(0, Object.keys(characters).indexOf(id)) % MOST_CREWS) + 1}`;
}

/** A portrait or else an initial, `--face` wide and in the colour `--crew`. */
export function Face({ name, picture }: { name: string; picture: string | null | undefined }) {
  const initial = /[\p{L}\p{N}\p{Extended_Pictographic}]/u.exec(name)?.[0] ?? "?";
  return (
    <span class="room-face figure" aria-hidden="true">
      <Picture id={picture} alt="" fallback={<span data-initial={initial} />} />
    </span>
  );
}
