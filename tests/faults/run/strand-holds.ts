import { setTimeout as sleep } from "node:timers/promises";
import { keys } from "../../../services/game-service/src/keys.js";
import { comesTrue } from "../../support/wait-until.js";
import { type Campaign, readEntriesLeft } from "./campaigns.js";
import { type Clients, historyOf } from "./clients.js";
import { freezePrizesAfterHold, type System } from "./faults.js";
import type { HoldWatcher } from "./hold-watcher.js";
import { NO_ANSWER } from "./play-campaign.js";
import { smallPayingGame } from "./play-game.js";
import type { Random } from "./random.js";

const HANG_UP_MS = 2000;
const JOINS_ARRIVE_MS = 300;
const TRIES = 5;

/** Well past the target, so that the checker can tell a late release from none. */
const RELEASE_WAIT_MS = 30_000;

/**
 * Leaves a campaign with holds that have no seat, both for a full table and in a lobby. Nobody calls about its games
 * afterwards, so only the services themselves can release them.
 */
export async function strandHolds(
  system: System,
  clients: Clients,
  { campaign, watcher, random }: { campaign: Campaign; watcher: HoldWatcher; random: Random },
): Promise<void> {
  const { operator, players } = clients;
  const campaignId = campaign.id;
  const { game: lobby } = await operator.game.createGame({ ...smallPayingGame(random), campaignId });
  historyOf(clients, lobby, campaignId);

  const queue = random.shuffle(players);
  const joiners = queue.splice(0, 4);
  const calls: Promise<unknown>[] = [];
  const hangUp = { retry: false, timeoutMs: HANG_UP_MS };
  const send = (call: Promise<unknown>) => calls.push(campaign.ask(call, NO_ANSWER));

  async function joinLobby(): Promise<void> {
    for (const { game } of joiners) send(game.joinGame({ gameId: lobby.id }, hangUp));
    await sleep(JOINS_ARRIVE_MS);
  }

  const start = Date.now();
  for (let hasHit = false, tries = 0; !hasHit && tries < TRIES; tries++) {
    const freezing = freezePrizesAfterHold(system, campaignId, joinLobby);
    await sleep(JOINS_ARRIVE_MS);
    for (const { game } of random.shuffle(queue, 20)) send(game.quickJoin({ campaignId }, hangUp));
    hasHit = await freezing;
  }
  system.disruptions.push({ start, end: Date.now() });
  await Promise.all(calls);

  const countSeatless = async () => {
    const holds = await watcher.read(campaignId);
    const areSeated = await Promise.all(holds.map((hold) => isListed(system, hold)));
    return areSeated.filter((isSeated) => !isSeated).length;
  };
  clients.outcomes["holds stranded"] += await countSeatless();
  await comesTrue(async () => (await countSeatless()) === 0, RELEASE_WAIT_MS);

  campaign.history.entriesLeftUnaided = await readEntriesLeft(players, campaignId);
}

/** Whether the game is stored, and is in the player's list. Asking game-service would be a call about the game. */
async function isListed({ redis: { client } }: System, { gameId, playerId }): Promise<boolean> {
  const [isStored, list] = await Promise.all([
    client.exists(`ladders:game:{${gameId}}:log`),
    client.zrange(keys.playerList(playerId), "0", "-1"),
  ]);
  return isStored === 1 && list.some((entry) => entry.includes(gameId));
}
