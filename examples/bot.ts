// A bot that signs up, takes a seat and plays to the end, then checks that the game was fair.
//   npm run bot -- NAME [GAME_ID]     Without an id it joins the next quick game, which needs a second player.
import { connect, fetchRecord, playEagerly, signUp, verifyRecord } from "ladders/client";

const [name = "Bot", gameId] = process.argv.slice(2);

const client = connect({ game: process.env.LADDERS_GAME_ADDRESS, prize: process.env.LADDERS_PRIZE_ADDRESS });
const bot = await signUp(client, name);

const { game } = gameId ? await bot.game.joinGame({ gameId }) : await bot.game.quickJoin({});
if (!game) throw new Error("the server sent no game");
console.log(`${name} sits down in game ${game.id}`);

const ended = await playEagerly(bot, game, {
  onEvent({ event }) {
    if (event?.$case !== "moved" || event.value.playerId !== bot.playerId) return;
    console.log(`move ${event.value.moveNumber}: rolled ${event.value.roll}, now on ${event.value.toCell}`);
  },
});

const { balanceCents } = await bot.prize.getWallet({ currency: ended.currency });
const hasWon = ended.winnerIds.some((id) => id === bot.playerId);
console.log(`${name} ${hasWon ? "won" : "lost"}, and has $${(balanceCents / 100).toFixed(2)}`);

const verdict = verifyRecord(await fetchRecord(client, game.id));
console.log(verdict.valid ? "The dice and the moves check out" : verdict.fault.message);

client.close();
