import { BatteryCharging } from "lucide-preact";
import { POOLS } from "../../games/play";
import type { Restore as Restoring } from "../../net/types";
import { Button, toast } from "../../ui";
import { useGm } from "../table";

const RESTORED = POOLS.flatMap((pool) => ("most" in pool ? [] : pool));

/** A button for each pool that somebody has dipped into. */
export function Restore() {
  const { view, send } = useGm();
  const sheets = Object.values(view.characters);
  const spent = RESTORED.filter(({ field }) => sheets.some((sheet) => sheet[field] < sheet[`max_${field}`]));
  async function restore(pool: Restoring["pool"], name: string) {
    if (await send({ type: "restore", pool })) toast(`Everyone’s ${name} is full again.`, "good");
  }
  return (
    <>
      {spent.map(({ field, name }) => (
        <Button key={field} size="small" icon={BatteryCharging} onClick={() => restore(field, name)}>
          Restore {name}
        </Button>
      ))}
    </>
  );
}
