import type { Game } from "@ladders/rules";
import type { Retention } from "../settings.js";
import { listEntry, listsOf } from "../store/game-lists.js";
import { keys } from "../store/keys.js";
import type { Membership, SortedSets } from "../store/sorted-sets.js";
import { alarmId, alarmsOf, type SetAlarm } from "./alarm.js";
import { alarmMembership } from "./alarm-index.js";
import type { AlarmJobs } from "./alarm-jobs.js";

/**
 * Keeps alarms and lists in step with games. They can't be written atomically with a commit, so entries are
 * added before it and removed after it: a crash at any point leaves one too many, never one too few.
 */
export class Bookkeeper {
  readonly #sets: SortedSets;
  readonly #jobs: AlarmJobs;
  readonly #retention: Retention;

  constructor(sets: SortedSets, jobs: AlarmJobs, retention: Retention) {
    this.#sets = sets;
    this.#jobs = jobs;
    this.#retention = retention;
  }

  /** Returns nothing to wait for after an ordinary move. */
  beforeCommit(before: Game | undefined, after: Game): Promise<void> | undefined {
    if (isOrdinaryPlay(before, after)) return undefined;

    const added = [
      ...this.#alarmsOnlyOf(after, before).map((alarm) => alarmMembership(alarm, alarm.dueAt)),
      ...listsOnlyOf(after, before),
    ];
    return added.length > 0 ? this.#sets.add(added) : undefined;
  }

  afterCommit(before: Game | undefined, after: Game): void {
    if (isOrdinaryPlay(before, after)) return;

    for (const alarm of this.#alarmsOnlyOf(after, before)) this.#jobs.set(alarm);
    if (!before) return;

    // A countdown can stop and start again under the same id, so it is left to ring and find that out.
    const spent = this.#alarmsOnlyOf(before, after).filter(({ kind }) => kind !== "countdown");
    for (const alarm of spent) this.#jobs.cancel(alarm);

    // What a failure leaves behind, the sweep and the lists' readers remove.
    this.#sets
      .remove([...spent.map((alarm) => alarmMembership(alarm)), ...listsOnlyOf(before, after)])
      .catch(() => {});
  }

  /**
   * Takes a game off the lists of players whose joins lost a race, since deleting the game won't know of them.
   * While the door may yet open, the entry could be that of the same player's join on another replica.
   */
  afterConflict(attempted: Game, actual: Game): void {
    if (actual.status === "lobby" || actual.joinable) return;

    const member = listEntry(actual.setup.id, actual.createdAt);
    const shutOut = attempted.joinedIds.filter((playerId) => !actual.joinedIds.includes(playerId));
    if (shutOut.length === 0) return;

    this.#sets
      .remove(shutOut.map((playerId) => ({ key: keys.playerList(playerId), member })))
      .catch(() => {});
  }

  #alarmsOnlyOf(game: Game, other: Game | undefined): SetAlarm[] {
    const othersIds = other ? alarmsOf(other, this.#retention).map(alarmId) : [];
    return alarmsOf(game, this.#retention).filter((alarm) => !othersIds.includes(alarmId(alarm)));
  }
}

function isOrdinaryPlay(before: Game | undefined, after: Game): boolean {
  return (
    before?.status === "running" && after.status === "running" && before.seats.length === after.seats.length
  );
}

function listsOnlyOf(game: Game, other: Game | undefined): Membership[] {
  const othersLists = other ? listsOf(other) : [];
  const member = listEntry(game.setup.id, game.createdAt);
  return listsOf(game)
    .filter((key) => !othersLists.includes(key))
    .map((key) => ({ key, member, score: 0 }));
}
