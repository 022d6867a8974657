export { CardFace } from "./CardFace";
export { CrewStrip } from "./CrewStrip";
export { LastRoll } from "./LastRoll";
export { OutcomeCard } from "./OutcomeCard";
export { Narration, Passage, PassageBody, Stakes } from "./Passage";
export { Scene } from "./Scene";
export { Stage } from "./Stage";
export { Statuses } from "./Statuses";
export { Tracks } from "./Tracks";
