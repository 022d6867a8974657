import type { LucideIcon } from "lucide-preact";
import type { SheetView } from "../net/types";
import { Picture } from "../pictures/Picture";
import { Emblem } from "../ui";

/** A character's portrait on a hexagon, or without one an emblem. */
export function Face({ sheet, icon }: { sheet: SheetView; icon: LucideIcon }) {
  return <Picture id={sheet.picture} alt="" class="emblem" fallback={<Emblem icon={icon} />} />;
}
