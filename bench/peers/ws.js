import { WebSocketServer } from "ws";
import { HOST, PORT } from "./address.js";
import { recordedViews } from "./views.js";

const AS_TEXT = { binary: false };
const views = recordedViews((view) => Buffer.from(view));
const server = new WebSocketServer({ host: HOST, port: PORT, perMessageDeflate: false });

function relay() {
  const view = views.next();
  for (const client of server.clients) client.send(view, AS_TEXT);
}

server.on("connection", (client) => {
  client.on("error", () => client.terminate());
  client.on("message", relay);
  client.send(views.current(), AS_TEXT);
});
