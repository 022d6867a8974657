import { ListOrdered } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Encounter } from "../../games/registry";
import { sceneParts } from "../../games/scene";
import { Standings } from "../../scene";
import { seriesOf } from "../../scene/contest";
import { crewsOf, hasCrews } from "../../scene/crews";
import { Chips, Name, Panel, TextField } from "../../ui";
import { FormDialog } from "../controls/FormDialog";
import { Opener } from "../controls/Key";
import { useGm } from "../table";

function SeriesDialog({ current, onClose }: { current: string | null; onClose(): void }) {
  const { series: known = [] } = useGm().view;
  const [typed, setTyped] = useState(current ?? "");
  const series = typed.trim() || null;
  const choices = [
    ...known.map(({ name }) => ({ value: name, label: <Name clip>{name}</Name> })),
    { value: "", label: "None" },
  ];
  return (
    <FormDialog
      title="Count this scene in a series"
      verb={series || !current ? "Count it" : "Leave it out"}
      disabled={series === current}
      onSubmit={(send) => send({ type: "count_in_series", series })}
      onClose={onClose}
    >
      {known.length > 0 && (
        <Chips label="The table’s series" options={choices} value={series ?? ""} onPick={setTyped} />
      )}
      <TextField
        label="Series"
        hint="A new name starts one. Crews and rivals are known in it by their names."
        maxLength={120}
        autofocus={known.length === 0}
        value={typed}
        onChange={setTyped}
      />
    </FormDialog>
  );
}

/** For a scene that has ended with places. */
export function CountInSeries({ encounter }: { encounter: Encounter }) {
  const current = seriesOf(encounter)?.name ?? null;
  const { crews: isPlaced, opponents } = sceneParts(encounter.kind);
  const others = crewsOf(encounter).length + Object.keys(opponents?.members(encounter) ?? {}).length;
  if (!current && !(isPlaced && others > 0)) return null;
  return (
    <Opener
      size="small"
      icon={ListOrdered}
      opens={(close) => <SeriesDialog current={current} onClose={close} />}
    >
      {current ? "Change the series" : "Count in a series"}
    </Opener>
  );
}

/** The standings after a scene of several crews. One crew has them on its outcome's card. */
export function SeriesPanel({ encounter }: { encounter: Encounter }) {
  const series = seriesOf(encounter);
  if (!series || !hasCrews(encounter)) return null;
  return (
    <Panel class="gm-series" title="Series" icon={ListOrdered} tone="good">
      <Standings series={series} />
    </Panel>
  );
}
