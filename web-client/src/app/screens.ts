import type { FunctionComponent } from "preact";
import { lazy } from "../ui";

/** The screens of a table, by the first part of their route. Each is fetched when it is first opened. */
export const SCREENS: Record<string, FunctionComponent> = {
  play: lazy(() => import("../play/PlayScreen").then((module) => module.PlayScreen)),
  gm: lazy(() => import("../gm/GmScreen").then((module) => module.GmScreen)),
  watch: lazy(() => import("../watch/WatchScreen").then((module) => module.WatchScreen)),
  room: lazy(() => import("../room/RoomScreen").then((module) => module.RoomScreen)),
  history: lazy(() => import("../replay/HistoryScreen").then((module) => module.HistoryScreen)),
  stream: lazy(() => import("../overlay/BuilderScreen").then((module) => module.BuilderScreen)),
};
