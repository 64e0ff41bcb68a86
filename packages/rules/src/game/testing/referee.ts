// Follows a game from its facts alone, with its own reading of the rule book. It imports nothing from the rules.
import { cellsAfter } from "./move-referee.js";

const BOT_PAUSE_MS = 700;

const fail = (complaint) => {
  throw new Error(complaint);
};

export class Referee {
  #setup;
  #phase = "lobby";
  #players = [];
  /** Those who have reached the final cell, in that order. */
  #home = [];
  #lastEventAt = 0;
  /** Whether the last person has walked out on some bots. */
  #isDeserted = false;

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

    const quietMs = now - this.#lastEventAt;
    for (const { fact } of events) {
      this.#checkBotsPatience(fact, command, quietMs);
      this.#follow(fact, now);
      this.#lastEventAt = now;
    }
    if (this.#isBotOwed(now - this.#lastEventAt)) fail("a bot dawdles");

    const roller = command.type === "roll" && this.#player(command.playerId);
    if (outcome === "WAITING_FOR_PLAYERS" && this.#mayRoll(roller)) fail(`${roller.id} was kept waiting`);
    this.#compare(game, outageEndedAt);
  }

  #checkBotsPatience(fact, command, quietMs) {
    const isBotsMove = this.#player(fact.move?.playerId)?.isBot;
    const isUnaskedBot = fact.player?.bot && (command.type !== "addBot" || this.#setup.campaignId);
    if ((isBotsMove || isUnaskedBot) && !this.#isBotOwed(quietMs)) fail("a hasty bot");
  }

  /** Whether, after so long with no event, a bot must roll or keep a lone player company. */
  #isBotOwed(quietMs) {
    if (this.#phase === "lobby")
      return this.#players.length === 1 && this.#hasPerson() && quietMs >= this.#setup.botsAfterMs;
    return quietMs >= BOT_PAUSE_MS && this.#players.some((player) => player.isBot && this.#mayRoll(player));
  }

  #follow(fact, now) {
    const player = this.#player(fact.playerId ?? fact.move?.playerId);

    if (fact.type === "gameStarted") this.#start();
    if (fact.type === "playerJoined") this.#admit(fact.player);
    if (fact.type === "moved") this.#move(player, fact);
    if (fact.type === "playerEvicted" || fact.type === "playerLeft") player.gone = true;
    if (fact.type === "playerLeft" && this.#phase === "lobby") this.#players = this.#active();
    if (fact.type === "playerLeft" && !this.#hasPerson()) this.#isDeserted = this.#active().length > 0;
    if (fact.type === "gameFinished" || fact.type === "gameAbandoned") this.#end(fact);

    const furthest = Math.max(...this.#active().map(({ moves }) => moves));
    for (const each of this.#players) if (each.moves >= furthest) each.newcomer = false;
    for (const each of this.#players)
      each.ableSince = this.#mayRoll(each) ? (each.ableSince ?? now) : undefined;
  }

  #start() {
    if (this.#phase !== "lobby" || this.#players.length < 2) fail("a start without a lobby of two");
    if (!this.#hasPerson()) fail("a start with only bots");
    this.#phase = "running";
  }

  #admit({ playerId: id, bot: isBot }) {
    const late = this.#phase !== "lobby";
    const isShut =
      this.#setup.mode !== "lockstep" ||
      this.#home.length > 0 ||
      this.#players.some(({ moves }) => moves >= 3);
    if (this.#player(id) || this.#players.length === 5 || this.#phase === "over" || (late && isShut))
      fail(`${id} got in`);

    this.#players.push({
      id,
      isBot,
      cell: this.#setup.board.startCell,
      moves: 0,
      newcomer: late,
      gone: false,
      ableSince: undefined,
    });
  }

  #move(player, { move, bumps = [] }) {
    const { moveNumber, throws, toCell } = move;
    if (!this.#mayRoll(player) || moveNumber !== player.moves + 1)
      fail(`barrier breach: ${player.id} played move ${moveNumber}`);

    const cells = cellsAfter(
      this.#setup,
      player.cell,
      throws.map(({ dice }) => dice),
    );
    if (String([...cells, cells.at(-1)]) !== String([...throws.map((each) => each.toCell), toCell]))
      fail(`a piece astray: ${player.id} should go by ${cells}`);

    const sentBack = cells.flatMap((cell, throwIndex) => this.#sendBack(player, cell, throwIndex));
    if (JSON.stringify(bumps) !== JSON.stringify(sentBack)) fail(`the wrong bumps by ${player.id}`);

    player.cell = toCell;
    player.moves++;
    player.ableSince = undefined;
    if (toCell === this.#setup.board.size) this.#home.push(player);
  }

  #sendBack(mover, cell, throwIndex) {
    const { tableRules, board } = this.#setup;
    if (!tableRules?.bump || [board.startCell, board.size].includes(cell)) return [];

    const victims = this.#active().filter((other) => other !== mover && other.cell === cell);
    for (const victim of victims) victim.cell = board.startCell;
    return victims.map(({ id }) => ({ playerId: id, throwIndex, fromCell: cell, toCell: board.startCell }));
  }

  #end(fact) {
    const wasCut = this.#phase === "lobby" || fact.cancelledBy;
    if (!wasCut && this.#players.some((player) => this.#mayRoll(player)))
      fail("the game ended with a move to play");

    const winners = this.#setup.mode === "turnBased" ? this.#home.slice(0, 1) : this.#home;
    if (!wasCut && String(fact.winnerIds ?? []) !== String(winners.map(({ id }) => id)))
      fail("the wrong winners");
    this.#phase = "over";
  }

  #mayRoll(player) {
    const active = this.#active();
    const [winner] = this.#home;
    if (this.#phase !== "running" || player.gone || !this.#hasPerson()) return false;

    if (this.#setup.mode === "turnBased") {
      const isBefore = (other) =>
        other.moves < player.moves ||
        (other.moves === player.moves && active.indexOf(other) < active.indexOf(player));
      const onBoard = active.filter((other) => !this.#home.includes(other));
      const isDecided = winner && (!this.#setup.tableRules?.playForPlaces || onBoard.length < 2);
      return !isDecided && onBoard.includes(player) && !onBoard.some(isBefore);
    }
    if (winner && player.moves >= winner.moves) return false;
    if (!player.newcomer && active.some(({ newcomer }) => newcomer)) return false;
    return active.every(({ moves }) => moves >= player.moves);
  }

  #deadline({ ableSince, isBot }, outageEndedAt) {
    return ableSince === undefined || isBot
      ? undefined
      : Math.max(ableSince, outageEndedAt ?? 0) + this.#setup.turnTimeoutMs;
  }

  #compare(game, outageEndedAt) {
    const expected = this.#players.map((player) => [
      player.id,
      player.cell,
      this.#mayRoll(player),
      this.#deadline(player, outageEndedAt),
    ]);
    const shown = game.seats.map((seat) => [
      seat.playerId,
      seat.cell,
      seat.state === "toRoll",
      seat.deadline,
    ]);
    if (JSON.stringify(shown) !== JSON.stringify(expected)) fail(`the seats show ${shown}, not ${expected}`);

    const places = this.#setup.tableRules?.playForPlaces ? this.#home.map(({ id }) => id) : [];
    if (String(game.places ?? []) !== String(places)) fail("the wrong places");

    if (this.#phase === "running" && !this.#players.some((player) => this.#mayRoll(player)))
      fail("the game is stuck");
    if (this.#isDeserted && this.#phase !== "over") fail("bots are left on their own");
  }

  #player(id) {
    return this.#players.find((player) => player.id === id);
  }

  #hasPerson() {
    return this.#active().some(({ isBot }) => !isBot);
  }

  #active() {
    return this.#players.filter(({ gone }) => !gone);
  }
}
