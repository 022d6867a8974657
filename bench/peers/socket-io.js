import { createServer } from "node:http";
import { Server } from "socket.io";
import { HOST, PORT } from "./address.js";
import { recordedViews } from "./views.js";

const views = recordedViews((view) => JSON.parse(view));
const http = createServer((_, response) => response.end());
// With these settings a broadcast is framed once for all its sockets.
const io = new Server(http, { transports: ["websocket"], perMessageDeflate: false, serveClient: false });

// socket.io's own advice for saving memory.
io.engine.on("connection", (connection) => {
  connection.request = null;
});

io.on("connection", (socket) => {
  socket.on("command", () => io.emit("view", views.next()));
  socket.emit("view", views.current());
});

http.listen(PORT, HOST);
