import type { Event, GameHistory } from "./history.js";

interface Player {
  moves: number;
  cell: number;
  isActive: boolean;
  isCatchingUp: boolean;
  /** Since when the player has been able to roll their next move; undefined while they can't. */
  ableSince: number | undefined;
  shownDeadline: number | undefined;
}

/** Works out from a log's bare facts who may roll. It is a second statement of the lockstep rules, on purpose. */
export class Referee {
  readonly players = new Map<string, Player>();
  readonly winnerIds: string[] = [];
  winningMoves = Number.POSITIVE_INFINITY;
  readonly #finalCell: number;
  #isRunning = false;

  constructor(finalCell: number) {
    this.#finalCell = finalCell;
  }

  mayRoll(playerId: string): boolean {
    return this.players.get(playerId)?.ableSince !== undefined;
  }

  follow(event: Event): void {
    this.#note(event);

    const active = [...this.players.values()].filter(({ isActive }) => isActive);
    const moveCounts = active.map(({ moves }) => moves);
    for (const player of active) player.isCatchingUp &&= player.moves < Math.max(...moveCounts);
    const isFreeze = active.some(({ isCatchingUp }) => isCatchingUp);

    for (const [playerId, player] of this.players) {
      const isLast = player.moves === Math.min(...moveCounts) && player.moves < this.winningMoves;
      const isAble = this.#isRunning && player.isActive && isLast && (player.isCatchingUp || !isFreeze);
      player.ableSince = isAble ? (player.ableSince ?? event.time) : undefined;
      player.shownDeadline = isAble ? (event.deadlines[playerId] ?? player.shownDeadline) : undefined;
    }
  }

  #note({ kind, move, playerId = move?.playerId ?? "" }: Event): void {
    const player = this.players.get(playerId);
    const noClock = { ableSince: undefined, shownDeadline: undefined };

    if (kind === "gameStarted") this.#isRunning = true;
    if (kind === "gameFinished" || kind === "gameAbandoned") this.#isRunning = false;
    if (kind === "playerJoined")
      this.players.set(playerId, {
        moves: 0,
        cell: 0,
        isActive: true,
        isCatchingUp: this.#isRunning,
        ...noClock,
      });
    if (player && (kind === "playerLeft" || kind === "playerEvicted")) player.isActive = false;
    if (player && move) Object.assign(player, { moves: move.moveNumber, cell: move.toCell, ...noClock });

    if (move?.toCell === this.#finalCell) {
      this.winnerIds.push(playerId);
      this.winningMoves = Math.min(this.winningMoves, move.moveNumber);
    }
  }
}

/** Yields each event of a game's log, with the referee as the events before it left things. */
export function* replay(game: GameHistory): Generator<[Event, Referee]> {
  const referee = new Referee(game.finalCell);

  for (const event of game.log) {
    yield [event, referee];
    referee.follow(event);
  }
}

export function outcomeOf(game: GameHistory): Referee {
  const referee = new Referee(game.finalCell);
  for (const event of game.log) referee.follow(event);
  return referee;
}
