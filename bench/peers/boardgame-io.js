import { ActivePlayers } from "boardgame.io/dist/cjs/core.js";
import { Server, SocketIO } from "boardgame.io/dist/cjs/server.js";
import { HOST, PORT } from "./address.js";

const game = {
  name: "count",
  setup: () => ({ seq: 0 }),
  moves: { count: ({ G }) => ({ seq: G.seq + 1 }) },
  turn: { activePlayers: ActivePlayers.ALL },
  // Otherwise each move would copy a growing stack of states.
  disableUndo: true,
};

const transport = new SocketIO({ socketOpts: { transports: ["websocket"], perMessageDeflate: false } });
// `run` would listen on every interface. The default store is in memory.
Server({ games: [game], origins: false, transport }).app.listen(PORT, HOST);
