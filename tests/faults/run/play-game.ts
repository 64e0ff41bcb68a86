import { setTimeout as sleep } from "node:timers/promises";
import { type LaddersClient, proto } from "@ladders/client";
import type { GameHistory } from "../checker/history.js";
import { type Clients, countIfPaid, historyOf } from "./clients.js";
import { noteSnapshot, type Participant, poll, STYLES, unlessRefused, watch } from "./players.js";
import type { Random } from "./random.js";

export const JOIN_REFUSALS = ["JOIN_CLOSED", "GAME_FULL", "GAME_OVER"];

const { eagerStream, slowStream, eagerCalls, slowCalls, twoDevices, leaver, idler } = STYLES;
const USUAL_STYLES = [eagerStream, eagerStream, slowStream, slowStream, eagerCalls, slowCalls, twoDevices];

/** About two rounds, on a board that needn't be generated. */
const DUEL = {
  boardSource: { $case: "board", value: { size: 10 } },
  rules: { overshoot: proto.Overshoot.OVERSHOOT_WIN },
  payPrizes: true,
};

/** Creates one paying game and plays it, until its players have finished or walked away. */
export async function playGame(clients: Clients, random: Random): Promise<void> {
  const { operator, spectator, signal } = clients;
  const seats = random.between(2, 5);
  const [latecomer, ...firstPlayers] = random.shuffle(clients.players, 1 + seats);
  const request = { ...smallPayingGame(random), autoStartPlayers: firstPlayers.length };

  const { game: lobby } = await operator.game.createGame(request, { signal });
  const history = historyOf(clients, lobby);

  async function joinLate(delayMs: number, style): Promise<void> {
    await sleep(delayMs);
    const participant = await unlessRefused(JOIN_REFUSALS, join(clients, latecomer, history, random));
    if (participant) await style(participant);
  }

  // Nobody watches a deserted game, so nothing but its timers can end it.
  const isDeserted = random.chance(0.08);
  const styles = firstPlayers.map(() => (isDeserted ? idler : drawStyle(random)));
  const lateStyle = !isDeserted && random.chance(0.3) ? drawStyle(random) : undefined;
  const lateDelayMs = random.between(0, 300);
  const isWatched = !isDeserted && random.chance(0.3);
  const isPolled = !isDeserted && random.chance(0.1);

  // A join whose reply is lost can be followed by an eviction before it is sent again.
  const participants = await Promise.all(
    firstPlayers.map((client) => unlessRefused(["JOIN_CLOSED"], join(clients, client, history, random))),
  );
  await Promise.all([
    ...participants.map((participant, index) => participant && styles[index](participant)),
    lateStyle && joinLate(lateDelayMs, lateStyle),
    isWatched && watch({ client: spectator, game: lobby, history, random, signal }),
    isPolled && poll({ client: operator, game: lobby, history, random, signal }),
  ]);

  if (isPolled) clients.outcomes["seeds read"]++;
  countIfPaid(clients, history);
}

/** Two eager players and nobody else. It takes the fewest calls, so that faults find many payouts under way. */
export async function playDuel(clients: Clients, random: Random): Promise<void> {
  const request = { ...DUEL, autoStartPlayers: 2 };
  const { game } = await clients.operator.game.createGame(request, { signal: clients.signal });
  const history = historyOf(clients, game);

  const plays = random.shuffle(clients.players, 2).map(async (client) => {
    const participant = await unlessRefused(["JOIN_CLOSED"], join(clients, client, history, random));
    if (participant) await eagerStream(participant);
  });
  await Promise.all(plays);

  clients.outcomes.duels++;
  countIfPaid(clients, history);
}

async function join(
  { signal }: Clients,
  client: LaddersClient,
  history: GameHistory,
  random: Random,
): Promise<Participant> {
  const { game } = await client.game.joinGame({ gameId: history.id }, { signal });
  history.acknowledgements.push({ kind: "playerJoined", playerId: client.playerId });
  noteSnapshot(history, game);
  return { client, game, history, random, signal };
}

/** Most last about four rounds: a game's start, end and payment have the most ways to go wrong. */
export function smallPayingGame(random: Random) {
  const isLong = random.chance(0.1);
  const spec = { size: isLong ? 30 : 12, seed: `board-${random.between(1, 1e9)}` };

  return {
    boardSource: { $case: "boardSpec", value: spec },
    rules: isLong ? undefined : { overshoot: proto.Overshoot.OVERSHOOT_WIN },
    payPrizes: true,
  };
}

export function drawStyle(random: Random) {
  return random.chance(0.1) ? random.pick([leaver, idler]) : random.pick(USUAL_STYLES);
}
