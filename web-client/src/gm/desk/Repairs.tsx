import { Wrench } from "lucide-preact";
import { conditionOf } from "../../campaign/condition";
import { Repair } from "../../campaign/Repair";
import { Dialog, Name } from "../../ui";
import { Opener } from "../controls/Key";
import { useGm } from "../table";

/** One button, for whichever of these craft have damage. */
export function Repairs({ crafts }: { crafts: string[] }) {
  const { conditions } = useGm().view;
  const damaged = crafts.filter((craft) => conditionOf(conditions, craft));
  const [first] = damaged;
  if (first === undefined) return null;
  if (crafts.length === 1) return <Repair craft={first} />;
  const list = (close: () => void) => (
    <Dialog title="Repairs" onClose={close}>
      <ul>
        {damaged.map((craft) => (
          <li key={craft} class="gm-row">
            <span class="gm-row-text">
              <Name clip>{craft}</Name>
            </span>
            <Repair craft={craft} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
  return (
    <Opener size="small" icon={Wrench} opens={list}>
      Repairs
    </Opener>
  );
}
