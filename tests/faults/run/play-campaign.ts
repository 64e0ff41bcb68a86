import { setTimeout as sleep } from "node:timers/promises";
import { followGame, type LaddersClient, proto } from "@ladders/client";
import type { GameHistory } from "../checker/history.js";
import type { Campaign } from "./campaigns.js";
import { type Clients, historyOf, wasSeenToPay } from "./clients.js";
import { drawStyle, JOIN_REFUSALS, smallPayingGame } from "./play-game.js";
import { noteSnapshot, type Participant, STYLES, unlessRefused } from "./players.js";
import type { Random } from "./random.js";

const NO_ANSWER = ["UNAVAILABLE", "DEADLINE_EXCEEDED"];
const START_REFUSALS = ["NOT_ENOUGH_PLAYERS", "GAME_OVER", "NOT_IN_GAME", "PLAYER_EVICTED"];

/** What the people at one table, or one customer by themselves, have to do with. */
interface Visit {
  readonly clients: Clients;
  readonly campaign: Campaign;
  readonly random: Random;
}

/** An operator opens a lobby, customers race for its seats, and the operator starts or cancels it. */
export async function playCampaignGame(visit: Visit): Promise<GameHistory | undefined> {
  const { clients, campaign, random } = visit;
  const { operator, outcomes, signal } = clients;

  const request = {
    ...smallPayingGame(random),
    campaignId: campaign.id,
    autoStartPlayers: random.pick([0, 0, 2, 3]),
  };
  const created = await campaign.ask(operator.game.createGame(request, { signal }));
  if (!created) return undefined;

  const history = historyOf(clients, created.game, campaign.id);
  const [latecomer, ...customers] = random.shuffle(campaign.customers(), 1 + random.between(2, 6));
  const arrivals = customers.map((customer) => arrive(visit, customer, history.id));
  const lateArrival = sleep(random.between(0, 500)).then(() => arrive(visit, latecomer, history.id));

  await Promise.all([
    Promise.all(arrivals).then(() => startOrCancel(visit, history)),
    ...[...arrivals, lateArrival].map(async (arrival) => (await arrival)?.()),
  ]);

  if (wasSeenToPay(history)) outcomes["campaign games seen to pay"]++;
  return history;
}

/** Resolves once the customer has made up their mind: with how they play, if they do. */
async function arrive(visit: Visit, customer: LaddersClient, gameId: string) {
  const { clients, campaign, random } = visit;
  const join = (options = {}) => customer.game.joinGame({ gameId }, { signal: clients.signal, ...options });
  const joinToPlay = () =>
    takeSeat(visit, customer, "seats by JoinGame", () => campaign.ask(join(), JOIN_REFUSALS));

  // They hang up at any point of the join, and may be left with a hold and no seat, or a seat that they don't know of.
  if (random.chance(0.06)) {
    const call = join({ retry: false, timeoutMs: random.between(1, 20) });
    await campaign.ask(call, [...JOIN_REFUSALS, ...NO_ANSWER]);
    clients.outcomes["joins given up"]++;
    return undefined;
  }

  const participant = (await joinToPlay()) ?? (await sleep(random.between(50, 300)).then(joinToPlay));
  if (!participant) return undefined;
  if (!random.chance(0.2)) return () => playOnceStarted(participant);

  await leave(visit, participant);
  const returned = random.chance(0.5) ? await joinToPlay() : undefined;
  // A frozen replica may yet carry out a first try at leaving, and only a stream's player copes with losing the seat.
  return returned && (() => STYLES.eagerStream(returned));
}

async function playOnceStarted(participant: Participant): Promise<void> {
  const { client, random, signal } = participant;

  for await (const { game } of followGame(client, participant.game, { signal })) {
    if (game.status !== proto.GameStatus.GAME_STATUS_LOBBY) break;
  }
  await drawStyle(random)(participant);
}

async function startOrCancel({ clients, random }: Visit, history: GameHistory): Promise<void> {
  const { operator, outcomes, signal } = clients;
  const game = { gameId: history.id };

  const isStarted =
    !random.chance(0.1) && (await unlessRefused(START_REFUSALS, operator.game.startGame(game, { signal })));
  if (isStarted && !random.chance(0.1)) return;

  await sleep(random.between(0, 200));
  const cancelled = await unlessRefused(["GAME_OVER"], operator.game.cancelGame(game, { signal }));
  if (cancelled) {
    noteSnapshot(history, cancelled.game);
    history.acknowledgements.push({ kind: "gameAbandoned" });
    outcomes["campaign games cancelled"]++;
  }
}

/** A customer asks for a quick game, waits a little for others, and then starts it or leaves. */
export async function playQuickGame(visit: Visit): Promise<void> {
  const { clients, campaign, random } = visit;
  const { signal } = clients;
  const customer = random.pick(campaign.customers());
  const retry = random.chance(0.7);

  const participant = await takeSeat(visit, customer, "seats by QuickJoin", () =>
    campaign.ask(
      customer.game.quickJoin({ campaignId: campaign.id }, { signal, retry }),
      retry ? [] : NO_ANSWER,
    ),
  );
  await sleep(random.between(200, 600));
  if (!participant) return;

  const start = () => customer.game.startGame({ gameId: participant.game.id }, { signal });
  const isStarted = random.chance(0.8) && (await unlessRefused(START_REFUSALS, start()));
  await (isStarted ? STYLES.eagerStream(participant) : leave(visit, participant));
}

/** Some customers ask twice at once. The client takes the replicas in turn, so the two calls reach different ones. */
async function takeSeat(
  { clients, campaign, random }: Visit,
  client: LaddersClient,
  outcome: string,
  join: () => Promise<{ game?: proto.Game } | undefined>,
): Promise<Participant | undefined> {
  const answers = await Promise.all(random.chance(0.3) ? [join(), join()] : [join()]);
  const games = answers.flatMap((answer) => answer?.game ?? []);
  for (const game of games) {
    const history = historyOf(clients, game, campaign.id);
    history.acknowledgements.push({ kind: "playerJoined", playerId: client.playerId });
    noteSnapshot(history, game);
  }

  const [game] = games;
  if (!game) return undefined;

  clients.outcomes[outcome]++;
  return { client, game, history: historyOf(clients, game), random, signal: clients.signal };
}

/** The game may have started by now, and then the entry is used up. */
async function leave({ clients }: Visit, { client, history, signal }: Participant): Promise<void> {
  const { playerId } = client;
  const { game } = await client.game.leaveGame({ gameId: history.id }, { signal });
  noteSnapshot(history, game);
  if (game.seats.some((seat) => seat.playerId === playerId)) return;

  history.acknowledgements.push({ kind: "playerLeft", playerId });
  clients.outcomes["lobbies left"]++;
}
