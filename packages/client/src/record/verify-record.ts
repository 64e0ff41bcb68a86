import {
  boardFromProto,
  durationFromProto,
  enumFromProto,
  GAME_MODES,
  type proto,
  rulesFromProto,
} from "@ladders/contracts";
import {
  createGame,
  diceCommitment,
  type Game,
  type GameEvent,
  type GameSetup,
  hasEnded,
  hasTableRules,
  isUnpaid,
  MAX_SEATS,
  RuleError,
  solveBoard,
  unwinnableBecause,
  usesHouseRules,
} from "@ladders/rules";
import { applyEvent } from "../apply-event.js";
import { checkEvent, notAllowed } from "./check-event.js";
import { firstDifference } from "./first-difference.js";
import type { GameRecord } from "./game-record.js";
import { recordedDice } from "./recorded-dice.js";
import { replay } from "./replay.js";
import { type RecordCheck, type Verdict, VerificationError } from "./verdict.js";

/** Plays a recorded game again by the rules, from the revealed seed, and names the first thing that differs. */
export function verifyRecord(record: GameRecord): Verdict {
  const position = { sequence: 0 };
  try {
    const game = replayEvents(record, position);
    checkSummary(record);
    return validVerdict(game);
  } catch (error) {
    if (!(error instanceof VerificationError)) throw error;
    return { valid: false, fault: { check: error.check, ...position, message: error.message } };
  }
}

function replayEvents({ game: { diceSeed }, events }: GameRecord, position: { sequence: number }): Game {
  const [first] = events;
  const lobby = first?.event?.$case === "gameCreated" ? first.event.value.game : undefined;
  if (!lobby) throw new VerificationError("log", "The record doesn't begin with the game's creation.");

  checkSeed(diceSeed, lobby.diceCommitment);
  const setup = checkedSetup(lobby);
  const dice = recordedDice(diceSeed, setup, events);

  // One command can cause several events, which must then be the next in the record.
  let decision = createGame(setup, Number(first?.time));
  let due: GameEvent[] = [...decision.events];

  for (const event of events) {
    position.sequence += 1;
    checkPlace(event, position.sequence);

    if (due.length === 0) {
      decision = replay(decision.game, event, dice);
      due = [...decision.events];
    }

    const next = due.shift();
    if (!next) throw notAllowed(decision.game, event, decision.refusal);
    checkEvent(decision.game, event, next);
  }

  position.sequence = 0;
  if (due.length > 0 || !hasEnded(decision.game)) {
    throw new VerificationError("log", `The record stops at event ${events.length}, before the game's end.`);
  }
  return decision.game;
}

function checkSeed(seed: string, commitment: string): void {
  if (!/^[\da-f]{64}$/.test(seed)) {
    throw new VerificationError("commitment", "The record has no dice seed of 64 hex digits.");
  }

  const hash = diceCommitment(seed);
  if (hash !== commitment) {
    throw new VerificationError(
      "commitment",
      `The seed's SHA-256 is ${hash}, but the commitment was ${commitment}.`,
    );
  }
}

/** What the game was created with, once its board has been solved afresh. */
function checkedSetup(lobby: proto.Game): GameSetup {
  const mode = enumFromProto(GAME_MODES, lobby.mode);
  if (!mode) throw new VerificationError("log", "The game has no mode.");

  const setup = {
    ...lobby,
    ...checkedBoard(lobby),
    mode,
    prizeTable: lobby.prizeTable,
    maxSeats: MAX_SEATS,
    turnTimeoutMs: lobby.turnTimeout && durationFromProto(lobby.turnTimeout),
    botsAfterMs: lobby.botsAfter && durationFromProto(lobby.botsAfter),
  };

  if (mode !== "turnBased" && hasTableRules(setup.tableRules)) {
    throw new VerificationError("log", "The game has table rules, but isn't turn-based.");
  }
  if (setup.prizeTable && usesHouseRules(setup)) {
    throw new VerificationError("prizes", "The game has house rules, and so can't pay prizes.");
  }
  return setup;
}

function checkedBoard(lobby: proto.Game): Pick<GameSetup, "board" | "rules" | "shortestMoves"> {
  try {
    const board = boardFromProto(lobby.board);
    const rules = rulesFromProto(lobby.rules);
    const solution = solveBoard(board, rules);
    const { shortestMoves } = solution;

    const obstacle = unwinnableBecause(solution);
    if (obstacle) throw new RuleError("UNWINNABLE_BOARD", obstacle);
    if (shortestMoves === lobby.shortestMoves) return { board, rules, shortestMoves };

    throw new VerificationError(
      "board",
      `The shortest path has ${shortestMoves} moves, but the record says ${lobby.shortestMoves}.`,
    );
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    throw new VerificationError("board", `No game can be played on this board: ${error.message}.`);
  }
}

function checkPlace({ sequence, time }: proto.GameEvent, place: number): void {
  if (sequence !== place) {
    throw new VerificationError("log", `Event ${sequence} stands where event ${place} belongs.`);
  }
  if (Number.isNaN(Number(time))) throw new VerificationError("log", "The event has no valid time.");
}

function checkSummary({ game, events }: GameRecord): void {
  const folded = events.reduce<proto.Game | undefined>(applyEvent, undefined);

  const difference = firstDifference({ ...game, serverTime: folded?.serverTime }, folded, "game");
  if (!difference) return;

  const { path, found, expected } = difference;
  throw new VerificationError(
    checkOfSummary(path),
    `The record's ${path} is ${found}, but its events give ${expected}.`,
  );
}

function checkOfSummary(path: string): RecordCheck {
  if (path.startsWith("game.payouts")) return "prizes";
  return path.startsWith("game.places") ? "winners" : "log";
}

function validVerdict(game: Game): Verdict {
  const scripted = game.seats.filter((_, index) => game.setup.scriptedSeats.includes(index));
  const scriptedMoves = scripted.reduce((sum, { moves }) => sum + moves, 0);
  const allMoves = game.seats.reduce((sum, { moves }) => sum + moves, 0);

  const caveats = scripted.map(
    ({ name }) => `${name}'s dice were scripted by the game's creator, and can't be checked.`,
  );
  if (isUnpaid(game)) caveats.push("The winners had not been paid when this record was made.");

  return { valid: true, fairMoves: allMoves - scriptedMoves, scriptedMoves, caveats };
}
