import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { HOST, PORT } from "./address.js";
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

const http = createServer((_, response) => response.end());
// It pings as seldom as Ionwake does. Its default is every 3 s.
const transport = new WebSocketTransport({ server: http, pingInterval: 20_000 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define("table", Table);
await server.listen(PORT, HOST);
