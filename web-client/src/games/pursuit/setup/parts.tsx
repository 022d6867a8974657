import type { SetupOf } from "../../registry";
import type { SetupParts } from "../../setup";

export const pursuitSetup: SetupParts<SetupOf<"pursuit">> = {
  blank: () => ({ type: "start_pursuit", mode: "chase_down", obstacles: [] as never }),
  Form: () => null,
  summary: ({ obstacles }) => `${obstacles.length} obstacles`,
  lack: ({ obstacles }) => (obstacles.length ? null : "Add an obstacle."),
  figures: () => [],
  chart: { policy: "", level: () => 0 },
  endings: { rows: [], costs: [] },
  ownKinds: [],
};

export const Shelves = () => null;
