import { createServer } from "node:http";
import { Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { HOST, PORT } from "./address.js";

export async function serve(Table) {
  const http = createServer((_, response) => response.end());
  // It pings as seldom as Ionwake does. Its default is every 3 s.
  const transport = new WebSocketTransport({ server: http, pingInterval: 20_000 });
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  server.define("table", Table);
  await server.listen(PORT, HOST);
}
