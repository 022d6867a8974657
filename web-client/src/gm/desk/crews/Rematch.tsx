import { coverOf } from "../../../games/cover";
import type { Encounter, Setup } from "../../../games/registry";
import { setupParts } from "../../../games/setup";
import { seriesOf } from "../../../scene/contest";
import { crewById } from "../../../scene/crews";
import { crewsIn } from "../../setup/setup";
import { useGm } from "../../table";
import { OneTapScene } from "../OneTapScene";

/** The same scene again, with the crews and the roles as they ended, and in the series that it counted in. */
export function Rematch({ encounter }: { encounter: Encounter }) {
  const last = useGm().view.backstage?.setup;
  if (!last) return null;
  const crews = crewsIn(last).map((crew) => ({
    ...crew,
    members: crewById(encounter, crew.id)?.members ?? [],
  }));
  const series = seriesOf(encounter)?.name ?? null;
  const again = { ...last, ...setupParts(last).crews?.edit(crews), roles: encounter.roles, series } as Setup;
  return (
    <OneTapScene label="The same crews again" stored={again}>
      Next {coverOf(encounter.kind).noun}, same crews
    </OneTapScene>
  );
}
