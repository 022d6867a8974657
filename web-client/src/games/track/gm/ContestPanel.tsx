import { Trophy } from "lucide-preact";
import type { PartProps } from "../../../gm/setup/setup";
import { useGm } from "../../../gm/table";
import { winningPlaces } from "../../../scene/contest";
import { Chips, Name, Panel, Select, TextField } from "../../../ui";
import type { TrackSetup } from "../types";
import { entrantsIn, isContested } from "./contest";

/** Who wins, and what it counts toward. Only a scene with rivals or several crews asks. */
export function ContestPanel({ setup, onChange, wide }: PartProps<TrackSetup> & { wide?: boolean }) {
  const { series: known = [] } = useGm().view;
  if (!isContested(setup)) return null;
  const { podium = null, series } = setup;
  const places = Array.from(
    { length: Math.max(entrantsIn(setup) - 1, podium ?? 0) },
    (_, index) => index + 1,
  );
  return (
    <Panel class={wide ? "gm-setup-wide" : ""} title="Winning" icon={Trophy} tone="good">
      <div class="gm-contest columns">
        <Select<number | null>
          label="Who wins"
          hint={
            podium
              ? "A winner needs 1 success and must finish. Successes still decide the damage."
              : "Places decide nothing: any crew with enough successes wins."
          }
          value={podium}
          options={[
            ...places.map((value) => ({ value, label: winningPlaces(value) })),
            { value: null, label: "By successes" },
          ]}
          onChange={(picked) => onChange({ podium: picked })}
        />
        <div class="stack tight">
          <TextField
            label="Series"
            placeholder="None"
            hint="Scenes of one series add up to standings."
            maxLength={120}
            value={series ?? ""}
            onChange={(name) => onChange({ series: name || null })}
          />
          {known.length > 0 && (
            <Chips
              label="The table’s series"
              hideLabel
              options={known.map(({ name }) => ({ value: name, label: <Name clip>{name}</Name> }))}
              value={series?.trim()}
              onPick={(name) => onChange({ series: name === series?.trim() ? null : name })}
            />
          )}
        </div>
      </div>
    </Panel>
  );
}
