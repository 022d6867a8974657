export { cover } from "./cover";
export { gm } from "./gm";
export { play } from "./play";
export { room } from "./room";
export { sample } from "./sample";
export { scene } from "./scene";
export { sound } from "./sound";
