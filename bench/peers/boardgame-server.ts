import { once } from "node:events";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import type { Game } from "boardgame.io";
import { isNextMove, isOver, type Lockstep, makeMove, mayRoll, newGame } from "./lockstep.js";

// Its entry points are folders, which only `require` can resolve.
const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE }: typeof import("boardgame.io/core") = require("boardgame.io/core");
const { Server }: typeof import("boardgame.io/server") = require("boardgame.io/server");

const game: Game<Lockstep> = {
  name: "ladders",
  disableUndo: true,
  setup: newGame,
  turn: { activePlayers: ActivePlayers.ALL },
  endIf: ({ G }) => isOver(G),
  moves: {
    roll: {
      client: false,
      // Without this, all but the first of simultaneous moves are dropped.
      ignoreStaleStateID: true,
      move({ G, playerID, random }, moveNumber: number) {
        const seat = Number(playerID);
        if (!isNextMove(G, seat, moveNumber) || !mayRoll(G, seat)) return INVALID_MOVE;
        makeMove(G, seat, random.D6());
      },
    },
  },
};

// `run` would listen on every interface, and add a lobby that isn't needed.
const server = Server({ games: [game], origins: false }).app.listen(0, "127.0.0.1");
await once(server, "listening");
console.log(JSON.stringify({ game: `127.0.0.1:${(server.address() as AddressInfo).port}` }));
