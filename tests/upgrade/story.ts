// What a release is made to do before its Redis is dumped: games in every state that can last, and money of every kind.
import { playEagerly, proto } from "@ladders/client";
import { SMALL_TABLE } from "../support/campaign.js";
import { onBoard, shortPayingGame, withClock } from "../support/table.js";

const { LEDGER_ENTRY_KIND_WITHDRAWAL: WITHDRAWAL, LEDGER_ENTRY_KIND_CORRECTION: CORRECTION } =
  proto.LedgerEntryKind;

const NAMES = { ada: "Ada", ben: "Ben", cleo: "Cleo", dev: "Dev", zoe: 'Zoë "🎲"', gone: "Gone Away" };

/** The first seat wins in the two moves of the shortest game. */
const FIRST_WINS = shortPayingGame([6, 6], [1, 1]);

/** Too long to end by chance. Every first move takes a jump, and some take a chain of them. */
const LONG_BOARD = onBoard({
  size: 10_000,
  ladders: [1, 2, 3, 4, 5, 6].map((bottom) => ({ bottom, top: 20 + bottom })),
  snakes: [22, 24, 26].map((head) => ({ head, tail: head - 10 })),
});

/** Two players pass a checkpoint, which is written every 256 events, in this many rounds. */
const ROUNDS_PER_CHECKPOINT = 130;

export async function beginStory(stack) {
  const operator = await stack.operator();
  const players = {};
  for (const [id, name] of Object.entries(NAMES)) {
    players[id] = stack.anonymous.withToken(await stack.mintToken({ sub: id, name }));
  }

  const gameIds = {};
  const adjustments = [];

  async function open(name, playerIds, request = {}) {
    const { game } = await operator.game.createGame({ requestId: name, ...request });
    gameIds[name] = game.id;
    for (const id of playerIds) await players[id].game.joinGame({ gameId: game.id });
    return { gameId: game.id };
  }

  async function start(name, playerIds, request = {}) {
    const game = await open(name, playerIds, request);
    await operator.game.startGame(game);
    return game;
  }

  async function playRounds(game, playerIds, count) {
    for (let round = 0; round < count; round++) {
      await Promise.all(playerIds.map((id) => players[id].game.roll(game)));
    }
  }

  async function play(name, playerIds, request = {}) {
    const { gameId } = await start(name, playerIds, request);
    await Promise.all(playerIds.map((id) => playEagerly(players[id], gameId)));
  }

  async function adjust(playerId, kind, cents, rest = {}) {
    const request = { requestId: `adjustment-${adjustments.length + 1}`, playerId, kind, cents, ...rest };
    await operator.prize.adjustWallet(request);
    adjustments.push(request);
  }

  return { stack, operator, players, gameIds, adjustments, open, start, playRounds, play, adjust };
}

export async function playOrdinaryGames({ stack, operator, players, open, start, playRounds, play, adjust }) {
  await play("paid", ["ada", "ben"], FIRST_WINS);
  await play("tied", ["cleo", "gone"], shortPayingGame([6, 6], [6, 6]));
  await play("standard", ["ada", "ben", "cleo", "zoe", "gone"]);
  await play("practice", ["ada", "ben"], { ...FIRST_WINS, payPrizes: false });
  await play("unlisted", ["zoe", "ben"], { ...FIRST_WINS, unlisted: true });
  await open("unlistedLobby", ["ada"], { unlisted: true });
  await open("lobby", ["ada"], { autoStartPlayers: 2 });
  await start("evicted", ["ada", "ben"], withClock(100));

  const cancelled = await open("cancelled", ["ada", "ben"]);
  await operator.game.cancelGame({ ...cancelled, reason: "Closed for the night" });

  // The ledger already has other winners for this game, so its own settlement is refused.
  const refused = await start("refused", ["ada", "ben"], FIRST_WINS);
  const winners = [{ playerId: "somebody-else", name: "Somebody", moves: 9 }];
  await (await stack.service()).prize.settleGame({ ...refused, shortestMoves: 2, winners });
  await playRounds(refused, ["ada", "ben"], 2);

  const running = await start("running", ["ada", "ben", "cleo"]);
  await players.ada.game.roll(running);
  await players.cleo.game.leaveGame(running);

  const catchingUp = await start(
    "catchingUp",
    ["ada", "ben"],
    shortPayingGame([1, 1, 1], [1, 1, 1], [4, 4, 4]),
  );
  await playRounds(catchingUp, ["ada", "ben"], 2);
  await players.zoe.game.joinGame(catchingUp);

  const turnBased = await start("turnBased", ["ada", "ben"], {
    ...onBoard({ size: 30 }),
    mode: proto.GameMode.GAME_MODE_TURN_BASED,
    rules: { diceCount: 2, diceFaces: 4, overshoot: proto.Overshoot.OVERSHOOT_BOUNCE },
  });
  await players.ada.game.roll(turnBased);

  const long = await start("long", ["ada", "ben"], LONG_BOARD);
  await playRounds(long, ["ada", "ben"], ROUNDS_PER_CHECKPOINT);

  await adjust("ada", WITHDRAWAL, -250, { note: 'to "Ada", by post' });
  await adjust("ada", CORRECTION, 70);
  await adjust("cleo", WITHDRAWAL, -101_000);
  await adjust("dev", CORRECTION, 500, { note: "A gift to somebody who never won" });
  await adjust("dev", CORRECTION, -20);
}

export async function playWithHouseRules({ operator, players, open, play }) {
  await play("houseRules", ["ada", "ben", "cleo"], {
    ...onBoard({ size: 20 }),
    mode: proto.GameMode.GAME_MODE_TURN_BASED,
    rules: { rollAgain: true, entryRolls: [1, 6] },
    tableRules: { bump: true, playForPlaces: true },
  });

  const withBot = await open("withBot", ["ada"], shortPayingGame([1, 5, 6], [1, 1, 1]));
  await operator.game.addBot(withBot);
  await operator.game.startGame(withBot);
  await players.ada.game.roll(withBot);
}

export const CAMPAIGNS = [
  { id: "limited", title: "Café", entriesPerDay: 5, entriesPerPlayer: 10, timeZone: "Europe/Paris" },
  { id: "unlimited", unlimitedEntries: true, allowGuests: true, botsAfter: { seconds: 30 } },
  { id: "paused", paused: true, entriesPerDay: 1 },
  { id: "scheduled", startTime: new Date("2200-01-01"), endTime: new Date("2200-02-01") },
];

export async function runCampaigns({ operator, open, start, playRounds, play, adjust }) {
  for (const terms of CAMPAIGNS) {
    await operator.campaign.createCampaign({
      campaign: { prizeTable: SMALL_TABLE, budgetCents: 1_000_000, ...terms },
    });
  }
  const limited = { ...FIRST_WINS, campaignId: "limited" };
  const unlimited = { ...FIRST_WINS, campaignId: "unlimited" };

  await play("campaignPaid", ["ada", "ben"], limited);
  await play("campaignPaidAfterWithdrawal", ["cleo", "ben"], limited);
  await play("campaignPaidToErased", ["gone", "ada"], unlimited);
  await play("paidBesideCampaigns", ["ben", "ada"], FIRST_WINS);
  await play("campaignUnlisted", ["ben", "ada"], { ...unlimited, unlisted: true });
  await open("campaignLobby", ["dev"], limited);
  await playRounds(await start("campaignRunning", ["zoe", "ada"], limited), ["zoe", "ada"], 1);

  await adjust("ada", WITHDRAWAL, -11_000, { campaignId: "limited" });
  await adjust("ben", WITHDRAWAL, -4000);
  await adjust("cleo", CORRECTION, -1000);
  await adjust("zoe", CORRECTION, 1000, { gameId: "lostinarestore00", note: "A prize that a restore lost" });

  await operator.game.erasePlayer({ playerId: "gone" });
  await operator.prize.eraseName({ playerId: "gone" });
}

/** Seats the games that will be won while prize-service is away. Returns the rest of their story. */
export async function prepareUnfinishedWork({ players, gameIds, start, playRounds }) {
  const toWin = [
    await start("unpaid", ["ben", "cleo"], FIRST_WINS),
    await start("campaignUnpaid", ["ben", "cleo"], { ...FIRST_WINS, campaignId: "limited" }),
  ];

  return async function leaveWorkUnfinished() {
    for (const game of toWin) await playRounds(game, ["ben", "cleo"], 2);

    await start("idle", ["ada", "ben"], withClock(3000));
    for (const id of ["cleo", "dev"]) gameIds.countingDown = (await players[id].game.quickJoin({})).game.id;
  };
}
