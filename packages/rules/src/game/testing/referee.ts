// Follows a game from its facts alone, with its own reading of the rule book. It imports nothing from the rules.

const fail = (complaint) => {
  throw new Error(complaint);
};

export class Referee {
  #setup;
  #phase = "lobby";
  #players = [];
  #winners = [];

  constructor(setup) {
    this.#setup = setup;
  }

  /** Checks one command's events, and the game that they led to. */
  observe({ command, outcome, events, game, now, outageEndedAt }) {
    const evicted = events
      .filter(({ fact }) => fact.type === "playerEvicted")
      .map(({ fact }) => fact.playerId);
    const overdue = this.#players
      .filter((player) => now > this.#deadline(player, outageEndedAt))
      .map(({ id }) => id);
    if (String(evicted) !== String(overdue))
      fail(`unfair eviction: [${evicted}] went, but [${overdue}] were overdue`);

    for (const { fact } of events) this.#follow(fact, now);

    const roller = command.type === "roll" && this.#player(command.playerId);
    if (outcome === "WAITING_FOR_PLAYERS" && this.#mayRoll(roller)) fail(`${roller.id} was kept waiting`);
    this.#compare(game, outageEndedAt);
  }

  #follow(fact, now) {
    const player = this.#player(fact.playerId ?? fact.move?.playerId);

    if (fact.type === "gameStarted") this.#start();
    if (fact.type === "playerJoined") this.#admit(fact.player.playerId);
    if (fact.type === "moved") this.#move(player, fact.move);
    if (fact.type === "playerEvicted" || fact.type === "playerLeft") player.gone = true;
    if (fact.type === "playerLeft" && this.#phase === "lobby") this.#players = this.#active();
    if (fact.type === "gameFinished" || fact.type === "gameAbandoned") this.#end(fact);

    const furthest = Math.max(...this.#active().map(({ moves }) => moves));
    for (const each of this.#players) if (each.moves >= furthest) each.newcomer = false;
    for (const each of this.#players)
      each.ableSince = this.#mayRoll(each) ? (each.ableSince ?? now) : undefined;
  }

  #start() {
    if (this.#phase !== "lobby" || this.#players.length < 2) fail("a start without a lobby of two");
    this.#phase = "running";
  }

  #admit(id) {
    const late = this.#phase !== "lobby";
    const isShut =
      this.#setup.mode !== "lockstep" ||
      this.#winners.length > 0 ||
      this.#players.some(({ moves }) => moves >= 3);
    if (this.#player(id) || this.#players.length === 5 || this.#phase === "over" || (late && isShut))
      fail(`${id} got in`);

    this.#players.push({ id, moves: 0, newcomer: late, gone: false, ableSince: undefined });
  }

  #move(player, { moveNumber, toCell }) {
    if (!this.#mayRoll(player) || moveNumber !== player.moves + 1)
      fail(`barrier breach: ${player.id} played move ${moveNumber}`);

    player.moves++;
    player.ableSince = undefined;
    if (toCell === this.#setup.board.size) this.#winners.push(player);
  }

  #end(fact) {
    const wasCut = this.#phase === "lobby" || fact.cancelledBy;
    if (!wasCut && this.#players.some((player) => this.#mayRoll(player)))
      fail("the game ended with a move to play");
    if (!wasCut && String(fact.winnerIds ?? []) !== String(this.#winners.map(({ id }) => id)))
      fail("the wrong winners");
    this.#phase = "over";
  }

  #mayRoll(player) {
    const active = this.#active();
    const [winner] = this.#winners;
    if (this.#phase !== "running" || player.gone) return false;

    if (this.#setup.mode === "turnBased") {
      const isBefore = (other) =>
        other.moves < player.moves ||
        (other.moves === player.moves && active.indexOf(other) < active.indexOf(player));
      return !winner && !active.some(isBefore);
    }
    if (winner && player.moves >= winner.moves) return false;
    if (!player.newcomer && active.some(({ newcomer }) => newcomer)) return false;
    return active.every(({ moves }) => moves >= player.moves);
  }

  #deadline({ ableSince }, outageEndedAt) {
    return ableSince === undefined
      ? undefined
      : Math.max(ableSince, outageEndedAt ?? 0) + this.#setup.turnTimeoutMs;
  }

  #compare(game, outageEndedAt) {
    const expected = this.#players.map((player) => [
      player.id,
      this.#mayRoll(player),
      this.#deadline(player, outageEndedAt),
    ]);
    const shown = game.seats.map((seat) => [seat.playerId, seat.state === "toRoll", seat.deadline]);
    if (JSON.stringify(shown) !== JSON.stringify(expected)) fail(`the seats show ${shown}, not ${expected}`);

    if (this.#phase === "running" && !this.#players.some((player) => this.#mayRoll(player)))
      fail("the game is stuck");
  }

  #player(id) {
    return this.#players.find((player) => player.id === id);
  }

  #active() {
    return this.#players.filter(({ gone }) => !gone);
  }
}
