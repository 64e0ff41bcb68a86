import {
  boardSpecFromProto,
  durationFromProto,
  enumFromProto,
  GAME_MODES,
  type proto,
  rulesFromProto,
} from "@ladders/contracts";
import {
  type GameOptions,
  MAX_DICE_COUNT,
  MAX_MOVES,
  MAX_SEATS,
  MAX_TURN_TIMEOUT_MS,
  MIN_PLAYERS,
  MIN_TURN_TIMEOUT_MS,
} from "@ladders/rules";
import { parseRequest, RpcError } from "@ladders/service-kit";
import { z } from "zod";

const MAX_SCRIPT_DICE = MAX_MOVES * MAX_DICE_COUNT;

// The board and the move rules are board-service's to check.
const CREATE_GAME = z.object({
  mode: z
    .number()
    .refine((mode) => mode === 0 || enumFromProto(GAME_MODES, mode), "must be LOCKSTEP or TURN_BASED"),
  diceScripts: z.array(z.unknown()).max(MAX_SEATS, `must have at most ${MAX_SEATS} scripts`),
  turnTimeout: z
    .object({ seconds: z.number(), nanos: z.number() })
    .transform(durationFromProto)
    .refine((ms) => ms >= MIN_TURN_TIMEOUT_MS && ms <= MAX_TURN_TIMEOUT_MS, "must be from 100 ms to 1 h")
    .optional(),
  autoStartPlayers: z
    .number()
    .refine(
      (count) => count === 0 || (count >= MIN_PLAYERS && count <= MAX_SEATS),
      `must be from ${MIN_PLAYERS} to ${MAX_SEATS}`,
    ),
});

/** Checks a request for a game, and fills in its defaults. */
export function gameOptions(request: proto.CreateGameRequest, defaultTurnTimeoutMs: number): GameOptions {
  const { mode, turnTimeout } = parseRequest(CREATE_GAME, request);
  const { boardSource } = request;
  const spec = boardSource?.$case === "boardSpec" ? boardSource.value : undefined;

  return {
    mode: enumFromProto(GAME_MODES, mode) ?? "lockstep",
    boardSpec: boardSource?.$case === "board" ? undefined : boardSpecFromProto(spec),
    boardSeed: spec?.seed ?? "",
    rules: rulesFromProto(request.rules),
    diceScripts: request.diceScripts.map((script) => script.dice),
    turnTimeoutMs: turnTimeout ?? defaultTurnTimeoutMs,
    payPrizes: request.payPrizes,
  };
}

/** For once the move rules are known to be valid. */
export function checkDiceScripts({ diceScripts, rules }: GameOptions): void {
  for (const [seat, dice] of diceScripts.entries()) {
    const field = `dice_scripts[${seat}].dice`;
    if (dice.length > MAX_SCRIPT_DICE)
      throw new RpcError("INVALID_REQUEST", `${field} must have at most ${MAX_SCRIPT_DICE} dice`);

    const index = dice.findIndex((die) => die < 1 || die > rules.diceFaces);
    if (index >= 0)
      throw new RpcError("INVALID_REQUEST", `${field}[${index}] must be from 1 to ${rules.diceFaces}`);
  }
}
