import { LORE } from "../../play/skills";
import { freshId } from "../../prep/ids";

export const UNNAMED_LORE = "Name the Lore’s subject, in Latin letters as on a sheet.";

/** "Guild" and "Guild Lore" are both `lore_guild`, as in an imported sheet. Null if an id could not spell it. */
export function loreId(name: string): string | null {
  const subject = name.trim().replace(/^lore\s*:|(^|\s)lore$/gi, "");
  return /[a-z]/i.test(subject.normalize("NFKD")) ? freshId(LORE + subject, LORE, []) : null;
}
