// A game and its events as sentences.
import type { proto } from "@ladders/client";
import { formatMoney, GAME_STATUSES, PLAY_CURRENCY, paymentStateOf, roundOf } from "@ladders/contracts";
import { listed, plural, printable } from "../text.js";
import { describeHouseRules, describeMove } from "./describe-play.js";
import { isReadyToStart, nameOf, namesIn, ordinalPlaceOf, seatsIn, stateOf } from "./game-state.js";

/** Who is looking at a game. */
export interface Viewer {
  readonly playerId?: string | undefined;
  /** Whether they roll by pressing Enter. */
  readonly isManual?: boolean;
  /** The command with which others join. */
  readonly invitation?: string;
  /** What the keys do, where there are keys. */
  readonly keys: string;
  /** What they do before the start. */
  readonly lobbyKeys?: string | undefined;
}

export function describeGame(game: proto.Game): string[] {
  const stakes = game.paysPrizes ? "for prizes" : "for practice";
  return [
    `Game ${printable(game.id)}, ${stakes}. The shortest win takes ${plural(game.shortestMoves, "move")}.`,
    ...describeHouseRules(game),
  ];
}

/** Tells a player who shares their name which one they are. */
export function describeNamesake(game: proto.Game, { playerId }: Viewer): string[] {
  const seat = game.seats.find((each) => each.playerId === playerId);
  if (!seat) return [];

  const name = nameOf(game, seat.playerId);
  return name === printable(seat.name) ? [] : [`You are ${name}.`];
}

/** Who is being waited for, or how the game ended. `now` is the server's time. */
export function describeStatus(game: proto.Game, viewer: Viewer, now: number): string[] {
  switch (game.status) {
    case GAME_STATUSES.lobby:
      return [
        describeLobby(game, viewer, now),
        ...(viewer.invitation && !game.quick ? ["Friends join with:", `  ${viewer.invitation}`] : []),
      ];
    case GAME_STATUSES.running:
      return [describeRound(game, viewer, now)];
    case GAME_STATUSES.finished:
      return [
        describeWin(game),
        ...describePlaces(game),
        ...describeOutcome(game, viewer),
        ...describePayment(game),
      ];
    default:
      return [`The game was abandoned: ${printable(game.abandonReason)}`, ...describeOutcome(game, viewer)];
  }
}

export function secondsUntil(time: Date | undefined, now: number): string {
  return `${Math.max(0, Math.ceil((Number(time ?? now) - now) / 1000))} s`;
}

function describeLobby(game: proto.Game, { isManual }: Viewer, now: number): string {
  if (game.autoStartTime) return `Starting in ${secondsUntil(game.autoStartTime, now)}.`;
  if (isReadyToStart(game))
    return isManual ? "Press Enter to start, or wait for more." : "Waiting for a player to start.";

  const missing = game.quick ? 0 : game.autoStartPlayers - game.seats.length;
  return missing > 0 ? `Waiting for ${plural(missing, "more player")}.` : "Waiting for players.";
}

function describeRound(game: proto.Game, { playerId, isManual }: Viewer, now: number): string {
  const awaited = seatsIn(game, "toRoll");
  const own = isManual ? awaited.find((seat) => seat.playerId === playerId) : undefined;
  const move = `Move ${roundOf(game)}`;
  if (own) {
    const behind = own.moves + 1 < roundOf(game) ? " and catch up" : "";
    return `${move}: press Enter to roll${behind}, within ${secondsUntil(own.deadline, now)}.`;
  }

  return awaited.length > 0 ? `${move}: waiting for ${listed(namesIn(game, "toRoll"))}.` : `${move} is over.`;
}

export function describeWin(game: proto.Game): string {
  const winners = seatsIn(game, "won");
  return `${listed(namesIn(game, "won"))} won in ${plural(winners[0]?.moves ?? 0, "move")}.`;
}

/** What the end of the game means to the viewer. */
function describeOutcome(game: proto.Game, { playerId = "" }: Viewer): string[] {
  const { winnerIds, seats } = game;
  const seat = seats.find((each) => each.playerId === playerId);
  if (!seat) return winnerIds.length > 1 ? ["It is a tie."] : [];

  if (winnerIds.includes(playerId)) {
    const others = winnerIds.filter((id) => id !== playerId).map((id) => nameOf(game, id));
    return [others.length > 0 ? `You tie with ${listed(others)}!` : "You win!"];
  }

  const place = ordinalPlaceOf(game, playerId);
  if (place) return [`You came ${place}.`];
  if (stateOf(seat) === "evicted") return ["Your time ran out."];
  return winnerIds.length > 0 ? ["You lost."] : [];
}

function describePlaces(game: proto.Game): string[] {
  const places = game.places.map((playerId) => `${ordinalPlaceOf(game, playerId)} ${nameOf(game, playerId)}`);
  return places.length > 1 ? [`Places: ${places.join(", ")}.`] : [];
}

function describePayment(game: proto.Game): string[] {
  const { practiceReason, payouts, settlementFailure, settlementResolution } = game;
  const state = paymentStateOf(game);
  if (state === "nothingToPay") return [`${printable(practiceReason)}.`];
  if (state === "wonByBots") return ["A bot's prize goes to nobody."];
  if (state === "madeGood")
    return [`The operator has made the prize good: ${printable(settlementResolution)}`];
  if (state === "failed")
    return [`The prize wasn't paid; tell the operator: ${printable(settlementFailure)}`];
  if (state === "awaited") return ["The prize is on its way."];

  const paid = payouts.map((payout) => describePayout({ ...payout, name: nameOf(game, payout.playerId) }));
  return game.currency === PLAY_CURRENCY ? [...paid, "That is play money."] : paid;
}

/** What happened, as sentences. `game` is the game after the event. The end is told by `describeStatus`. */
export function describeEvent(game: proto.Game, { event }: proto.GameEvent): string[] {
  switch (event?.$case) {
    case "playerJoined": {
      const frozen = namesIn(game, "frozen");
      const freeze = frozen.length > 0 ? ` late, which freezes ${listed(frozen)} until they catch up` : "";
      return [`${nameOf(game, event.value.playerId)} joined${freeze}.`];
    }
    case "gameStarted":
      return ["The game has started."];
    case "moved":
      return describeMove(game, event.value);
    case "playerLeft":
      return [`${nameOf(game, event.value.playerId)} left.`];
    case "playerEvicted":
      return [`${nameOf(game, event.value.playerId)} ran out of time and was evicted.`];
    case "deadlinesExtended":
      return ["The server was away, so the clocks start afresh."];
    default:
      return [];
  }
}

export function describePayout(payout: proto.Payout): string {
  const { name, moves, shortestMoves, winnerCents, bumperCents, totalCents } = payout;
  const money = (cents: number) => formatMoney(cents, payout.currency);
  const margin =
    moves === shortestMoves
      ? "the shortest game"
      : `${plural(moves - shortestMoves, "move")} over the shortest`;
  const paid = `${printable(name)} is paid ${money(totalCents)}`;

  if (bumperCents === 0) return `${paid}. There is no bumper prize for ${margin}.`;
  return `${paid}: ${money(winnerCents)}, and a ${money(bumperCents)} bumper for ${margin}.`;
}
