import { Room } from "@colyseus/core";
import { serve } from "./colyseus-server.js";
import { recordedViews } from "./views.js";

const views = recordedViews((view) => Buffer.from(view));

class Table extends Room {
  onCreate() {
    // There is no state to patch, and bytes go out with no encoding.
    this.setPatchRate(null);
    this.onMessage("command", () => this.broadcastBytes("view", views.next(), {}));
  }

  onJoin(client) {
    client.sendBytes("view", views.current());
  }
}

await serve(Table);
