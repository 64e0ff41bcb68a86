// The greedy reader, in a process of its own so that it doesn't hold up the one that times the rolls.
import { connect } from "@ladders/client";
import { collect, outcomeOf } from "../../support/table.js";

const [address, method, gameId, inFlight] = process.argv.slice(2);
const { game } = connect({ game: address });
const reads = {
  listGames: () => game.listGames({ pageSize: 100 }, { retry: false }),
  watchGame: () => collect(game.watchGame({ gameId })),
};
let served = 0;

async function readOnAndOn(): Promise<void> {
  while (true) if ((await outcomeOf(reads[method]())) === "OK") served++;
}

process.on("disconnect", () => process.exit());
process.on("message", () => process.send(served));
for (let count = 0; count < Number(inFlight); count++) void readOnAndOn();
process.send("reading");
