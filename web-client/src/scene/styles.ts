// A game imports this ahead of its own style sheet, which can then refine these.
import "./card.css";
import "./strips.css";
import "./roll.css";
import "./brief.css";
import "./scene.css";
import "./compact.css";
import "./opponentPlate.css";
