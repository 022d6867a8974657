import { XpFigure } from "../../gm/desk/OutcomeFigure";
import type { GmParts } from "../gm";
import { obstaclesAhead } from "./desk/Ahead";
import { NextStep } from "./desk/NextStep";
import { TurnRulings } from "./desk/TurnRulings";
import { pursuitSetup, Shelves } from "./setup/parts";
import "./desk/desk.css";

export const gm: GmParts<"pursuit"> = {
  setup: pursuitSetup,
  cards: null,
  Shelves,
  NextStep,
  showsPrompt: true,
  TurnRulings,
  shortcuts: {
    O: "Clear the obstacle",
    P: "Pass for the one you are acting for",
    M: "Set a skill, a DC or a modifier for the one you are acting for",
    C: "Correct the points, the positions or Hero Points",
  },
  ahead: obstaclesAhead,
  counterNames: {
    foe: "Other side",
    points: "Chase Points",
    hero_points: "Hero Points",
  },
  // Of two positions that move the same way, the one that opens the gap is corrected first.
  mayEndScene: ({ counter, value: was, most }, value) =>
    counter === "points" ||
    (counter === "cleared" && value > was) ||
    (counter === "foe" && (value < was || value === most)),
  OutcomeFields: XpFigure,
  carriedOver: "The crew comes along, with the Hero Points that it has left.",
};
