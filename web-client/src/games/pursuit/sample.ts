import type { PursuitView } from "../../net/protocol";
import type { Sample } from "../sample";

export const sample: Sample<PursuitView> = () => ({}) as PursuitView;
