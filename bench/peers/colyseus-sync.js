import { Room } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { serve } from "./colyseus-server.js";
import { mirror } from "./mirror.js";
import { allViews } from "./views.js";

Encoder.BUFFER_SIZE = 64 * 1024;
// The load generator finds a view's seq by this text, and so needs no decoder.
const views = allViews((view) => JSON.parse(view)).map((view) => ({ mark: `seq=${view.seq};`, ...view }));
const { first, steps } = mirror(views);

class Table extends Room {
  onCreate() {
    let place = 0;
    this.state = first;
    this.setPatchRate(null);
    this.onMessage("command", () => {
      steps[place++](this.state);
      this.broadcastPatch();
    });
  }
}

await serve(Table);
