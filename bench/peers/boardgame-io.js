import { ActivePlayers } from "boardgame.io/dist/cjs/core.js";
import { Server, SocketIO } from "boardgame.io/dist/cjs/server.js";
import { HOST, PORT } from "./address.js";
import { allViews } from "./views.js";

const count = {
  name: "count",
  setup: () => ({ seq: 0 }),
  moves: { count: ({ G }) => ({ seq: G.seq + 1 }) },
  turn: { activePlayers: ActivePlayers.ALL },
  // Otherwise each move would copy a growing stack of states.
  disableUndo: true,
};

// These work nothing out either: a move swaps the next recorded view in.
const views = allViews((view) => JSON.parse(view));
const at = (seq) => ({ seq, shown: views[seq % views.length] });
const whole = { ...count, name: "whole", setup: () => at(0), moves: { count: ({ G }) => at(G.seq + 1) } };
const patched = { ...whole, name: "patched", deltaState: true };

const transport = new SocketIO({ socketOpts: { transports: ["websocket"], perMessageDeflate: false } });
// `run` would listen on every interface. The default store is in memory.
Server({ games: [count, whole, patched], origins: false, transport }).app.listen(PORT, HOST);
