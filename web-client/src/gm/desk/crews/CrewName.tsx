import { CrewMark } from "../../../scene/CrewMark";
import type { Crew } from "../../../scene/crews";
import { Name } from "../../../ui";
import "./crews.css";

/** A crew's number and name, on one line. */
export function CrewName({ crew }: { crew: Crew }) {
  return (
    <span class="gm-crew-name">
      <CrewMark crew={crew} />
      <Name clip>{crew.craft}</Name>
    </span>
  );
}
