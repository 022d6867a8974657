import "../styles/base.css";
import { render } from "preact";
import { reloadOnUpgrade } from "../net/upgrade";
import { ignoreDoubleTaps } from "../ui/doubleTap";
import { App } from "./App";

ignoreDoubleTaps();
reloadOnUpgrade();
render(<App />, document.getElementById("app") as HTMLElement);
