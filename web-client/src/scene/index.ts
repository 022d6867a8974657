export { CardFace } from "./CardFace";
export { CrewStrip } from "./CrewStrip";
export { LastRoll } from "./LastRoll";
export { OutcomeCard } from "./OutcomeCard";
export { Scene } from "./Scene";
export { Stage } from "./Stage";
export { Statuses } from "./Statuses";
