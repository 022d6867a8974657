import "../styles/base.css";
import { render } from "preact";
import { receiveHostKeys } from "../host/arrival";
import { reloadOnUpgrade } from "../net/upgrade";
import { ignoreDoubleTaps } from "../ui/doubleTap";
import { App } from "./App";

ignoreDoubleTaps();
receiveHostKeys();
reloadOnUpgrade();
render(<App />, document.getElementById("app") as HTMLElement);
