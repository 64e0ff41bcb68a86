// The greedy reader, in a process of its own so that it doesn't hold up the one that times the rolls.
import { connect } from "@ladders/client";
import { collect } from "../../support/table.js";

const LIFETIME_MS = 60_000;

const [address, method, gameId, inFlight] = process.argv.slice(2);
const { game } = connect({ game: address });
const reads = {
  listGames: () => game.listGames({ pageSize: 100 }, { retry: false }),
  watchGame: () => collect(game.watchGame({ gameId })),
};

async function readOnAndOn(): Promise<void> {
  while (true) await reads[method]().catch(() => {});
}

setTimeout(() => process.exit(), LIFETIME_MS);
process.on("disconnect", () => process.exit());
for (let count = 0; count < Number(inFlight); count++) void readOnAndOn();
process.send("reading");
