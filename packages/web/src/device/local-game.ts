import {
  type Board,
  botsDueAt,
  type Command,
  createGame,
  decide,
  type Game,
  type GameDice,
  type GameEvent,
  type GameSetup,
  gameDice,
  type MoveRules,
  RuleError,
  type TableRules,
} from "@ladders/rules";

/** All that decides a game, since nobody in it has a choice to make. */
export interface Terms {
  readonly board: Board;
  readonly rules: MoveRules;
  readonly tableRules: TableRules | undefined;
  /** Their names, in the order of play. The bots follow. */
  readonly people: readonly string[];
  readonly bots: number;
  /** Hex. */
  readonly diceSeed: string;
}

/** A turn-based game by the server's rules, with no server, no clock and no prizes. */
export class LocalGame {
  game: Game;
  readonly events: GameEvent[];
  /** By all the players together. */
  moves = 0;
  readonly #dice: GameDice;

  /** `shortestMoves` is only ever shown. */
  constructor(terms: Terms, shortestMoves = 0) {
    const created = createGame(setupOf(terms, shortestMoves), 0);
    this.game = created.game;
    this.events = [...created.events];
    this.#dice = gameDice(terms.diceSeed, terms.rules);

    for (const [seat, name] of terms.people.entries()) {
      this.#apply({ type: "join", player: { playerId: String(seat), name, clientSeed: "" } });
    }
    for (let bots = 0; bots < terms.bots; bots++) this.#apply({ type: "addBot" });
  }

  /** Makes the next move, whoever's it is. Throws if the game is over. */
  move(): void {
    const seat = this.game.seats.find(({ state }) => state === "toRoll");
    if (!seat) throw new RuleError("GAME_OVER", "the game has ended");

    // Time stands still, but for leaping to when a bot is due.
    if (seat.bot) this.#apply({ type: "tick" }, botsDueAt(this.game));
    else this.#apply({ type: "roll", playerId: seat.playerId, moveNumber: 0 });
    this.moves++;
  }

  #apply(command: Command, now = this.game.updatedAt): void {
    const { game, events, refusal } = decide(this.game, command, { now, dice: this.#dice });
    if (refusal) throw new RuleError(refusal.reason, refusal.message);

    this.game = game;
    this.events.push(...events);
  }
}

function setupOf({ board, rules, tableRules, people, bots }: Terms, shortestMoves: number): GameSetup {
  return {
    id: "device",
    mode: "turnBased",
    board,
    rules,
    tableRules,
    shortestMoves,
    maxSeats: people.length + bots,
    turnTimeoutMs: undefined,
    autoStartPlayers: people.length + bots,
    quick: false,
    unlisted: true,
    prizeTable: undefined,
    practiceReason: "",
    diceCommitment: "",
    scriptedSeats: [],
  };
}
