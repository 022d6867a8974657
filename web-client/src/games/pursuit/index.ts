export { cover } from "./cover";
export { gm } from "./gm";
export { play } from "./play";
export { sample } from "./sample";
export { scene } from "./scene";
