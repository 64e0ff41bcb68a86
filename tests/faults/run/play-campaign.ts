import { setTimeout as sleep } from "node:timers/promises";
import { followGame, type LaddersClient, proto } from "@ladders/client";
import type { GameHistory } from "../checker/history.js";
import type { Campaign } from "./campaigns.js";
import { type Clients, countIfPaid, historyOf, TURN_TIMEOUT_MS } from "./clients.js";
import { drawStyle, JOIN_REFUSALS, smallPayingGame } from "./play-game.js";
import { noteSnapshot, type Participant, STYLES, unlessRefused } from "./players.js";
import type { Random } from "./random.js";

export const NO_ANSWER = ["UNAVAILABLE", "DEADLINE_EXCEEDED"];
const START_REFUSALS = ["NOT_ENOUGH_PLAYERS", "GAME_OVER", "NOT_IN_GAME", "PLAYER_EVICTED"];
const REFUSED_PAUSE_MS = 50;

/** What the people at one table, or one customer by themselves, have to do with. */
interface Visit {
  readonly clients: Clients;
  readonly campaign: Campaign;
  readonly random: Random;
}

/** An operator opens a lobby, customers race for its seats, and the operator starts or cancels it. */
export async function playCampaignGame(visit: Visit): Promise<void> {
  const { clients, campaign, random } = visit;
  const { operator, signal } = clients;

  const request = {
    ...smallPayingGame(random),
    campaignId: campaign.id,
    autoStartPlayers: random.pick([0, 0, 2, 3]),
  };
  const created = await campaign.ask(operator.game.createGame(request, { signal }));
  if (!created) return sleep(REFUSED_PAUSE_MS);

  const history = historyOf(clients, created.game, campaign.id);
  const [latecomer, ...customers] = random.shuffle(campaign.customers(), 1 + random.between(2, 6));
  const arrivals = customers.map((customer) => arrive(visit, customer, history.id));
  const lateArrival = sleep(random.between(0, 500)).then(() => arrive(visit, latecomer, history.id));

  await Promise.all([
    Promise.all(arrivals).then(() => startOrCancel(visit, history)),
    ...[...arrivals, lateArrival].map(async (arrival) => (await arrival)?.()),
  ]);

  countIfPaid(clients, history);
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
  history.wasVoided = random.chance(0.5);
  const call = operator.game.cancelGame({ ...game, voidPrizes: history.wasVoided }, { signal });
  const cancelled = await unlessRefused(["GAME_OVER"], call);
  if (cancelled) {
    noteSnapshot(history, cancelled.game);
    const isAbandoned = cancelled.game.status === proto.GameStatus.GAME_STATUS_ABANDONED;
    history.acknowledgements.push({ kind: isAbandoned ? "gameAbandoned" : "gameFinished" });
    outcomes["campaign games cancelled"]++;
  }
}

export function playQuickGame(visit: Visit): Promise<void> {
  return visitQuickly(visit, visit.random.pick(visit.campaign.customers()));
}

/** So many ask at the same moment that each replica can seat some of them at full tables. */
export async function playInCrowd(visit: Visit): Promise<void> {
  const { clients, random } = visit;
  const countRefusal = (reason: string) => {
    if (reason === "ENTRY_LIMIT_REACHED") clients.outcomes["crowds with no entry left"]++;
  };

  const crowd = random.shuffle(clients.players, random.between(12, 24));
  await Promise.all(crowd.map((customer) => visitQuickly(visit, customer, countRefusal)));
}

/** A customer asks for a quick game. In a lobby they wait a little for others, and then start it or leave. */
async function visitQuickly(
  visit: Visit,
  customer: LaddersClient,
  onRefusal?: (reason: string) => void,
): Promise<void> {
  const { clients, campaign, random } = visit;
  const { signal } = clients;
  const quickJoin = (options: { retry: boolean; timeoutMs?: number }) =>
    campaign.ask(
      customer.game.quickJoin({ campaignId: campaign.id }, { signal, ...options }),
      options.retry ? [] : NO_ANSWER,
      onRefusal,
    );

  // From before the call has left until after a crowd has been dealt, with the early moments as likely as the late.
  if (random.chance(0.08)) {
    const answer = await quickJoin({ retry: false, timeoutMs: random.between(1, 2 ** random.between(2, 9)) });
    if (!answer) clients.outcomes["quick joins given up"]++;
    if (!answer && random.chance(0.5)) return;
  }

  const retry = random.chance(0.8);
  const participant = await takeSeat(visit, customer, "seats by QuickJoin", () => quickJoin({ retry }));
  if (participant?.game.status === proto.GameStatus.GAME_STATUS_RUNNING)
    return playAtOnce(visit, participant);

  await sleep(random.between(200, 600));
  if (!participant) return;

  const start = () => customer.game.startGame({ gameId: participant.game.id }, { signal });
  const isStarted = random.chance(0.8) && (await unlessRefused(START_REFUSALS, start()));
  await (isStarted ? STYLES.eagerStream(participant) : leave(visit, participant));
  countIfPaid(clients, participant.history);
}

async function playAtOnce({ clients }: Visit, participant: Participant): Promise<void> {
  const { game, history } = participant;
  const [first] = game.seats;

  // Only the commit that creates a game can start a clock at the very time of its creation.
  const isFullTable = Number(first.deadline) === Number(game.createTime) + TURN_TIMEOUT_MS;
  if (isFullTable && history.streams.length === 0) clients.outcomes["full tables"]++;
  await STYLES.eagerStream(participant);
  countIfPaid(clients, history);
}

/** Some customers ask twice at once. The client takes the replicas in turn, so the two calls reach different ones. */
async function takeSeat(
  { clients, campaign, random }: Visit,
  client: LaddersClient,
  outcome: string,
  join: () => Promise<{ game?: proto.Game } | undefined>,
): Promise<Participant | undefined> {
  const answers = await Promise.all(random.chance(0.3) ? [join(), join()] : [join()]);
  if (answers.length > 1) clients.outcomes["seats asked for twice at once"]++;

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
