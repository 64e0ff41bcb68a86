import { quoted } from "@ladders/board-input";
import {
  type Command,
  createGame,
  type DiceShape,
  decide,
  diceCommitment,
  type Fact,
  type Game,
  type GameDice,
  type GameSetup,
  gameDice,
  isBlockedAtEntry,
  isBlockedByOvershoot,
  isThirdInARow,
  seatOf,
  type TableRules,
  type Throw,
} from "@ladders/rules";
import type { WinnableBoard } from "../board/validate-board.js";
import { UsageError } from "../usage-error.js";

// The game has no clock, so its time stands still.
const NOW = 0;

export interface ConsoleGame extends WinnableBoard {
  readonly tableRules: TableRules | undefined;
  readonly names: readonly string[];
  readonly dice: GameDice;
  readonly showOvershoots: boolean;
}

/** One throw of the dice, and what came of it. */
export interface ConsoleThrow {
  readonly name: string;
  readonly isFirstOfMove: boolean;
  readonly lines: readonly string[];
  /** Where each piece stands afterwards, in the order of the names. */
  readonly cells: readonly number[];
}

/** Plays a turn-based game by the server's rules, and gives its throws as they come. */
export function* consoleThrows(options: ConsoleGame): Generator<ConsoleThrow> {
  const apply = (game: Game, command: Command) => decide(game, command, { now: NOW, dice: options.dice });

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

    for (const { fact } of decision.events) if (fact.type === "moved") yield* throwsOf(fact, game, options);
    game = decision.game;
  }

  if (game.winnerIds.length === 0) throw new Error(`${game.abandonReason}, so the game was abandoned`);
}

function* throwsOf(
  { move, bumps = [] }: Extract<Fact, { type: "moved" }>,
  before: Game,
  options: ConsoleGame,
): Generator<ConsoleThrow> {
  const nameOf = (playerId: string) => seatOf(before, playerId)?.name ?? "";
  const name = nameOf(move.playerId);
  let cells = before.seats.map(({ cell }) => cell);

  for (const [index, thrown] of move.throws.entries()) {
    const { roll, fromCell, toCell } = thrown;
    const lines = [];

    cells = cells.with(Number(move.playerId), toCell);
    if (options.showOvershoots || !isOvershoot(options, thrown, index)) {
      lines.push(`${name} rolled a dice and got ${roll} and move from ${fromCell} to ${toCell}`);
    }

    for (const bump of bumps.filter(({ throwIndex }) => throwIndex === index)) {
      cells = cells.with(Number(bump.playerId), bump.toCell);
      lines.push(`${name} sent ${nameOf(bump.playerId)} back from ${bump.fromCell} to ${bump.toCell}`);
    }

    if (toCell === options.board.size) lines.push(arrivalLine(name, before));
    yield { name, isFirstOfMove: index === 0, lines, cells };
  }
}

/** Whether an overshoot, and no house rule, is what kept the piece from moving. */
function isOvershoot({ board, rules }: ConsoleGame, thrown: Throw, index: number): boolean {
  if (isThirdInARow(rules, thrown, index) || isBlockedAtEntry(board, rules, thrown)) return false;
  return isBlockedByOvershoot(board, rules, thrown);
}

function arrivalLine(name: string, { places = [] }: Game): string {
  return places.length === 0
    ? `${name} has won the game.`
    : `${name} has finished in place ${places.length + 1}.`;
}

function nextToRoll(game: Game) {
  return game.seats.find((seat) => seat.state === "toRoll");
}

function setupOf({ board, rules, tableRules, shortestMoves, names }: ConsoleGame): GameSetup {
  return {
    id: "console",
    mode: "turnBased",
    board,
    rules,
    tableRules,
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
