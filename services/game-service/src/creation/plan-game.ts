import type { proto } from "@ladders/contracts";
import {
  BUDGET_SPENT_REASON,
  checkChainLengths,
  type DiceScripts,
  type GameSetup,
  MAX_SEATS,
  practiceReason,
  scriptedSeats,
} from "@ladders/rules";
import type { Call, Caller } from "@ladders/service-kit";
import type { Parts } from "../parts.js";
import { checkDiceScripts, gameOptions } from "./game-request.js";
import { obtainBoard } from "./obtain-board.js";

/** All of a new game but its id and its dice seed. */
export interface GamePlan {
  readonly setup: Omit<GameSetup, "id" | "diceCommitment">;
  readonly diceScripts: DiceScripts;
}

export interface Commission {
  readonly request: proto.CreateGameRequest;
  readonly quick: boolean;
  readonly caller: Caller;
  readonly call: Call;
}

/** Checks a request, and gathers what the game needs from the other services. It stores nothing. */
export async function planGame(
  parts: Parts,
  { request, quick, caller, call }: Commission,
): Promise<GamePlan> {
  const { house } = parts.settings;
  const options = gameOptions(request, house.turnTimeoutMs);
  // A quick game is nobody's, whoever happens to open it.
  const practice = practiceReason(options, caller.role === "operator" && !quick, house);

  await parts.quotas.admitNewGame(caller);
  const [{ board, shortestMoves }, terms] = await Promise.all([
    obtainBoard(parts.services, request, call.requestId),
    practice ? undefined : parts.prizeTerms.current(call.requestId),
  ]);
  checkChainLengths(board, options.rules);
  checkDiceScripts(options);

  const { mode, rules, turnTimeoutMs, diceScripts } = options;
  const setup = {
    mode,
    board,
    rules,
    shortestMoves,
    maxSeats: MAX_SEATS,
    turnTimeoutMs,
    autoStartPlayers: request.autoStartPlayers,
    quick,
    unlisted: request.unlisted,
    prizeTable: terms?.budgetSpent ? undefined : terms?.prizeTable,
    practiceReason: practice ?? (terms?.budgetSpent ? BUDGET_SPENT_REASON : ""),
    scriptedSeats: scriptedSeats(diceScripts),
  };
  return { setup, diceScripts };
}
