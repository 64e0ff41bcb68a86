import type { proto } from "@ladders/contracts";
import { createGame, type Game, type GameEvent, gameDice, hasEnded, isUnpaid } from "@ladders/rules";
import { applyEvent } from "../apply-event.js";
import { checkEvent, notAllowed } from "./check-event.js";
import { checkedSetup, checkSeed } from "./checked-setup.js";
import { FaultFound, type RecordFault } from "./fault.js";
import { firstDifference } from "./first-difference.js";
import type { GameRecord } from "./game-record.js";
import { replay } from "./replay.js";

export type Verdict =
  | {
      readonly valid: true;
      /** How many moves had their dice recomputed from the seed. */
      readonly fairMoves: number;
      /** How many had scripted dice, which can't be checked. */
      readonly scriptedMoves: number;
      /** What the record leaves open, a sentence each. Show them with the verdict. */
      readonly caveats: readonly string[];
    }
  | { readonly valid: false; readonly fault: RecordFault };

/** Plays a recorded game again by the rules, from the revealed seed, and names the first thing that differs. */
export function verifyRecord(record: GameRecord): Verdict {
  const position = { sequence: 0 };
  try {
    const game = replayEvents(record, position);
    checkSummary(record);
    return validVerdict(game);
  } catch (error) {
    if (!(error instanceof FaultFound)) throw error;
    return { valid: false, fault: { check: error.check, ...position, message: error.message } };
  }
}

function replayEvents({ game: { diceSeed }, events }: GameRecord, position: { sequence: number }): Game {
  const [first] = events;
  const lobby = first?.event?.$case === "gameCreated" ? first.event.value.game : undefined;
  if (!lobby) throw new FaultFound("log", "The record doesn't begin with the game's creation.");

  checkSeed(diceSeed, lobby.diceCommitment);
  const setup = checkedSetup(lobby);
  const dice = gameDice(diceSeed, setup.rules);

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
    throw new FaultFound("log", `The record stops at event ${events.length}, before the game's end.`);
  }
  return decision.game;
}

function checkPlace({ sequence, time }: proto.GameEvent, place: number): void {
  if (sequence !== place) {
    throw new FaultFound("log", `Event ${sequence} stands where event ${place} belongs.`);
  }
  if (Number.isNaN(Number(time))) throw new FaultFound("log", "The event has no valid time.");
}

function checkSummary({ game, events }: GameRecord): void {
  const folded = events.reduce<proto.Game | undefined>(applyEvent, undefined);

  const difference = firstDifference({ ...game, serverTime: folded?.serverTime }, folded, "game");
  if (!difference) return;

  const { path, found, expected } = difference;
  const check = path.startsWith("game.payouts") ? "prizes" : "log";
  throw new FaultFound(check, `The record's ${path} is ${found}, but its events give ${expected}.`);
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
