import { Search } from "lucide-preact";
import { useState } from "preact/hooks";
import { useView } from "../../../net/context";
import { turnRoute } from "../../../play/asked";
import { Finder } from "../../../play/Finder";
import { Button, Select } from "../../../ui";
import type { Track } from "../types";
import { PlanRows } from "./Plans";

/** The way to any action by any crewmate, where the vote lists only some. */
export function MorePlans({ encounter, character }: { encounter: Track; character: string }) {
  const { characters } = useView();
  const [open, setOpen] = useState(false);
  const [performer, setPerformer] = useState("");
  const crew = encounter.crew.map(({ id }) => ({ value: id, label: characters[id]?.label ?? id }));
  const options = [{ value: "", label: "Whoever is best placed" }, ...crew];
  return (
    <>
      <Button class="finder-wide" icon={Search} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Find another plan
      </Button>
      {open && (
        <Finder
          title="All plans"
          route={`${turnRoute(character)}/plans`}
          narrowed={{ performer }}
          fields={<Select label="Taken by" options={options} value={performer} onChange={setPerformer} />}
          onClose={() => setOpen(false)}
        >
          {({ plans = [] }) => (
            <div class="play-plans">
              <PlanRows encounter={encounter} character={character} offers={plans} />
            </div>
          )}
        </Finder>
      )}
    </>
  );
}
