import { matching } from "../../ui";

export const onPhone = matching("(max-width: 559px)");
/** From a tablet up. Below that the desk is one long page. */
export const inColumns = matching("(min-width: 760px) and (min-height: 540px)");
/** The journal is then under the scene, so the statuses stand aside. */
export const inThreeColumns = matching("(min-width: 1000px) and (min-height: 540px)");
