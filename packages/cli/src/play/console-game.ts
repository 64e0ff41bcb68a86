import {
  type Command,
  createGame,
  type DiceShape,
  decide,
  diceCommitment,
  type Game,
  type GameDice,
  type GameSetup,
  gameDice,
  isBlockedByOvershoot,
  seatOf,
  type Throw,
} from "@ladders/rules";
import { quoted } from "../board/input.js";
import type { WinnableBoard } from "../board/validate-board.js";
import { UsageError } from "../usage-error.js";

// The game has no clock, so its time stands still.
const NOW = 0;

interface ConsoleGameOptions extends WinnableBoard {
  readonly names: readonly string[];
  readonly dice: GameDice;
  readonly showOvershoots: boolean;
}

/** Plays a turn-based game by the server's rules, and gives its lines as they come. */
export function* consoleLines(options: ConsoleGameOptions): Generator<string> {
  const apply = (game: Game, command: Command) => decide(game, command, { now: NOW, dice: options.dice });
  const isShown = (each: Throw) =>
    options.showOvershoots || !isBlockedByOvershoot(options.board, options.rules, each);

  let { game } = createGame(setupOf(options), NOW);
  for (const [seat, name] of options.names.entries()) {
    game = apply(game, { type: "join", player: { playerId: String(seat), name, clientSeed: "" } }).game;
  }

  for (let seat = nextToRoll(game); seat; seat = nextToRoll(game)) {
    const decision = apply(game, { type: "roll", playerId: seat.playerId, moveNumber: 0 });
    if (decision.refusal) {
      throw new UsageError(
        `--rolls ran out before ${seat.name}'s move ${seat.moves + 1}; give more, or leave the flag out`,
      );
    }
    game = decision.game;

    for (const { fact } of decision.events) {
      if (fact.type !== "moved") continue;

      for (const { roll, fromCell, toCell } of fact.move.throws.filter(isShown)) {
        yield `${seat.name} rolled a dice and got ${roll} and move from ${fromCell} to ${toCell}`;
      }
    }
  }

  const winner = seatOf(game, game.winnerIds[0] ?? "");
  if (!winner) throw new Error(`${game.abandonReason}, so the game was abandoned`);
  yield `${winner.name} has won the game.`;
}

function nextToRoll(game: Game) {
  return game.seats.find((seat) => seat.state === "toRoll");
}

function setupOf({ board, rules, shortestMoves, names }: ConsoleGameOptions): GameSetup {
  return {
    id: "console",
    mode: "turnBased",
    board,
    rules,
    shortestMoves,
    maxSeats: names.length,
    turnTimeoutMs: undefined,
    autoStartPlayers: names.length,
    quick: false,
    unlisted: true,
    prizeTable: undefined,
    practiceReason: "Console games pay no prizes",
    diceCommitment: "",
    scriptedSeats: [],
  };
}

/** The server's fair dice. The same text gives the same rolls; without one they are random. */
export function seededDice(text: string | undefined, shape: DiceShape): GameDice {
  // Nothing is at stake here, and loading node:crypto would take a tenth of the game's time.
  const bytes = Buffer.from(text || String(Math.random()));
  return gameDice(diceCommitment(bytes.toString("hex")), shape);
}

/** The dice of `--rolls`, which all the players take from in turn. */
export function givenDice(rolls: string, { diceCount, diceFaces }: DiceShape): GameDice {
  const dice = (rolls.match(/[^\s,;]+/g) ?? []).map((text, index) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= diceFaces) return Number(text);
    throw new UsageError(
      `--rolls: number ${index + 1} is ${quoted(text)}, but a die shows 1 to ${diceFaces}; give single dice, or pass --faces`,
    );
  });

  return {
    seed: "",
    roll: () => (dice.length >= diceCount ? dice.splice(0, diceCount) : undefined),
  };
}
