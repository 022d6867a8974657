import type { Accepted, CommandMessage, Refused, ViewMessage } from "./protocol";

export type * from "./protocol";

export type View = ViewMessage["view"];
export type Command = CommandMessage["command"];
export type Answer = Accepted | Refused;
