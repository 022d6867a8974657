import { Trophy } from "lucide-preact";
import type { SeriesView } from "../net/types";
import { Standings } from "../scene/Standings";
import { Panel } from "../ui";
import "./campaign.css";

export function AllStandings({ series }: { series: readonly SeriesView[] }) {
  return (
    <div class="all-standings">
      {series.map((each) => (
        <Standings key={each.name} series={each} />
      ))}
    </div>
  );
}

/** Nothing, at a table that has no series. */
export function SeriesPanel({ series = [] }: { series: readonly SeriesView[] | undefined }) {
  if (series.length === 0) return null;
  return (
    <Panel title="Standings" icon={Trophy} tone="good">
      <AllStandings series={series} />
    </Panel>
  );
}
