import { BatteryCharging } from "lucide-preact";
import { Button, toast, words } from "../../ui";
import { useGm } from "../table";

const POOLS = ["resolve", "luck"] as const;

/** A button for each pool that somebody has dipped into. */
export function Restore() {
  const { view, send } = useGm();
  const sheets = Object.values(view.characters);
  const spent = POOLS.filter((pool) => sheets.some((sheet) => sheet[pool] < sheet[`max_${pool}`]));
  async function restore(pool: (typeof POOLS)[number]) {
    if (await send({ type: "restore", pool })) toast(`Everyone’s ${words(pool)} is full again.`, "good");
  }
  return (
    <>
      {spent.map((pool) => (
        <Button key={pool} size="small" icon={BatteryCharging} onClick={() => restore(pool)}>
          Restore {words(pool)}
        </Button>
      ))}
    </>
  );
}
