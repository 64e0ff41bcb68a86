import { type LaddersClient, LaddersError } from "@ladders/client";
import { boardFromProto, boardToProto, proto, rulesToProto } from "@ladders/contracts";
import {
  type Board,
  BUDGET_SPENT_REASON,
  checkChainLengths,
  type GameOptions,
  isStandardSpec,
  MAX_DICE_COUNT,
  MAX_MOVES,
  MAX_SEATS,
  type PayoutPolicy,
  practiceReason,
  STANDARD_RULES,
  scriptedSeats,
  unwinnableBecause,
  usesHouseRules,
} from "@ladders/rules";
import { type Caller, invalidField, RpcError } from "@ladders/service-kit";
import type { GamePlan } from "../games/games.js";
import type { Quotas } from "../limits/quotas.js";
import { BoardStock, type SolvedBoard } from "./board-stock.js";
import type { PrizeTerms } from "./prize-terms.js";

const BOARD_TIMEOUT_MS = 3000;
const MAX_SCRIPT_DICE = MAX_MOVES * MAX_DICE_COUNT;

/** The game that somebody asks for, with defaults filled in. Its board, rules and dice have yet to be checked. */
export interface GameRequest extends GameOptions {
  /** Undefined if it is to be generated from `boardSpec`. */
  readonly board: Board | undefined;
  /** Whether the caller chose `turnTimeoutMs`. If not, it is the server's default, and a campaign's term overrides it. */
  readonly choseTurnTimeout?: boolean;
  readonly autoStartPlayers: number;
  readonly quick: boolean;
  readonly unlisted: boolean;
  /** Empty outside a campaign. */
  readonly campaignId: string;
  readonly invitedPlayerIds: readonly string[];
  /** Makes the game practice for this reason, whatever its options. */
  readonly practiceReason?: string;
}

export function standardRequest(turnTimeoutMs: number): GameRequest {
  return {
    mode: "lockstep",
    board: undefined,
    boardSpec: {},
    boardSeed: "",
    rules: STANDARD_RULES,
    diceScripts: [],
    turnTimeoutMs,
    payPrizes: undefined,
    autoStartPlayers: 0,
    quick: false,
    unlisted: false,
    campaignId: "",
    invitedPlayerIds: [],
  };
}

export interface Requester {
  readonly caller: Caller;
  /** Passed on to the other services, for their logs. */
  readonly requestId: string;
}

/** Checks a request for a game, and gathers what the game needs from the other services. It stores nothing. */
export class Planner {
  readonly #services: LaddersClient;
  readonly #prizeTerms: PrizeTerms;
  readonly #quotas: Quotas;
  readonly #policy: PayoutPolicy;
  readonly #stock: BoardStock;

  constructor(services: LaddersClient, prizeTerms: PrizeTerms, quotas: Quotas, policy: PayoutPolicy) {
    this.#services = services;
    this.#prizeTerms = prizeTerms;
    this.#quotas = quotas;
    this.#policy = policy;
    this.#stock = new BoardStock(services);
  }

  quickRequest(campaignId: string): GameRequest {
    return {
      ...standardRequest(this.#policy.turnTimeoutMs),
      autoStartPlayers: MAX_SEATS,
      quick: true,
      campaignId,
    };
  }

  async plan(request: GameRequest, { caller, requestId }: Requester): Promise<GamePlan> {
    const { mode, rules, turnTimeoutMs, diceScripts, autoStartPlayers, quick, unlisted } = request;
    const { campaignId, invitedPlayerIds, tableRules } = request;
    const practice = request.practiceReason || this.#practiceReason(request, caller);

    // A campaign's games are bounded by its entries and its budget.
    if (!campaignId) await this.#quotas.admitNewGame(caller);
    const terms = practice ? undefined : await this.#prizeTerms.current(campaignId, requestId);
    const { board, shortestMoves } = await this.#obtainBoard(request, requestId);
    checkChainLengths(board, rules);
    checkDiceScripts(request);

    const setup = {
      mode,
      board,
      rules,
      shortestMoves,
      maxSeats: MAX_SEATS,
      turnTimeoutMs: request.choseTurnTimeout ? turnTimeoutMs : (terms?.turnTimeoutMs ?? turnTimeoutMs),
      autoStartPlayers,
      quick,
      unlisted,
      prizeTable: terms?.budgetSpent ? undefined : terms?.prizeTable,
      practiceReason: practice ?? (terms?.budgetSpent ? BUDGET_SPENT_REASON : ""),
      scriptedSeats: scriptedSeats(diceScripts),
      campaignId,
      currency: terms?.currency,
      invitedPlayerIds,
      tableRules,
      botsAfterMs: quick ? terms?.botsAfterMs : undefined,
    };
    return { setup, diceScripts };
  }

  /** Why a player's standard game would pay nothing now; empty if it would pay. */
  standardPracticeReason(): string {
    const reason = practiceReason(standardRequest(this.#policy.turnTimeoutMs), false, this.#policy);
    return reason ?? (this.#prizeTerms.isBudgetSpent ? BUDGET_SPENT_REASON : "");
  }

  #practiceReason(request: GameRequest, caller: Caller): string | undefined {
    // A quick game gets no operator's privileges, even if an operator's call opened it.
    const byOperator = caller.role === "operator" && !request.quick;
    if (!request.campaignId) return practiceReason(request, byOperator, this.#policy);

    if (usesHouseRules(request))
      throw invalidField("campaign_id", "is not for games with house rules, which never pay");

    const reason = practiceReason(request, byOperator, { ...this.#policy, payingGames: "all" });
    if (!reason) return undefined;
    throw invalidField(
      "campaign_id",
      `is only for a game that pays, which a custom one does with pay_prizes. ${reason}`,
    );
  }

  /** Has board-service draw the board that a request asks for, or check the one that it gives. */
  async #obtainBoard(request: GameRequest, requestId: string): Promise<SolvedBoard> {
    if (request.quick) return this.#stock.take().catch(passOn);

    const service = this.#services.board;
    const options = { requestId, timeoutMs: BOARD_TIMEOUT_MS };
    const rules = rulesToProto(request.rules);
    const given = request.board && boardToProto(request.board);

    const answer: Promise<Partial<proto.GenerateBoardResponse>> = given
      ? service.solveBoard({ board: given, rules }, options)
      : service.generateBoard({ spec: specToDraw(request), rules }, options);
    const { board = given, solution = proto.Solution.create() } = await answer.catch(passOn);

    const problem = unwinnableBecause(solution);
    if (problem) throw new RpcError("UNWINNABLE_BOARD", problem);
    return { board: boardFromProto(board), shortestMoves: solution.shortestMoves };
  }
}

/**
 * Standard boards are drawn with `tidy`. A request with a seed isn't changed, since a seed must always give the same
 * board.
 */
function specToDraw({ boardSpec = {}, boardSeed }: GameRequest) {
  const isStandard = boardSeed === "" && isStandardSpec(boardSpec);
  return { ...boardSpec, seed: boardSeed, tidy: isStandard || boardSpec.tidy };
}

/** Passes board-service's refusal on to our caller. Its field `spec` is named `board_spec` in our request. */
function passOn(cause: unknown): never {
  if (cause instanceof LaddersError) {
    const { reason, detail, metadata } = cause;
    if (metadata.field?.startsWith("spec")) {
      // The message starts with the field.
      throw new RpcError("INVALID_REQUEST", `board_${detail}`, {
        metadata: { ...metadata, field: `board_${metadata.field}` },
      });
    }
    if (reason === "INVALID_BOARD" || reason === "UNWINNABLE_BOARD" || reason === "INVALID_REQUEST") {
      throw new RpcError(reason, detail, { metadata });
    }
  }
  throw new RpcError("UNAVAILABLE", "board-service can't be reached; retry", { cause });
}

/** Call this only after the move rules have been checked. */
function checkDiceScripts({ diceScripts, rules }: GameOptions): void {
  for (const [seat, dice] of diceScripts.entries()) {
    const field = `dice_scripts[${seat}].dice`;
    if (dice.length > MAX_SCRIPT_DICE) throw invalidField(field, `must have at most ${MAX_SCRIPT_DICE} dice`);

    const index = dice.findIndex((die) => die < 1 || die > rules.diceFaces);
    if (index >= 0) throw invalidField(`${field}[${index}]`, `must be from 1 to ${rules.diceFaces}`);
  }
}
