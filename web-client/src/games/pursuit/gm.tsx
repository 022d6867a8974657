import type { GmParts } from "../gm";
import { pursuitSetup, Shelves } from "./setup/parts";

export const gm: GmParts<"pursuit"> = {
  setup: pursuitSetup,
  cards: null,
  Shelves,
  NextStep: () => null,
  Roster: () => null,
  counterNames: {},
  mayEndScene: () => false,
  OutcomeFields: () => null,
  carriedOver: "The crew comes along.",
};
