import { describe, expect, it } from "vitest";
import { sharedStack } from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { GAME_STATUS_LOBBY, NAMES, setTable } from "../support/table.js";

const stack = sharedStack();

const SHORT = { seconds: 1, nanos: 0 };
const LONG = { seconds: 60, nanos: 0 };

/** A campaign has quick games of its own, which no other test can walk into. */
async function quickGames() {
  const campaign = await openCampaign(stack, { entriesPerPlayer: 1 });
  const { campaignId } = campaign;

  return {
    campaign,
    players: await Promise.all(NAMES.map((name) => stack.newPlayer(name))),
    enter: async (player, lease) => (await player.game.quickJoin({ campaignId, lease })).game.id,
  };
}

const read = async (gameId) => (await stack.anonymous.game.getGame({ gameId })).game;
const namesAt = (gameId) => async () => (await read(gameId)).seats.map(({ name }) => name);

describe.concurrent("a seat's lease", () => {
  it("gives up the seat and the entry of a player who has gone, who can come back", async ({ expect }) => {
    const { campaign, players, enter } = await quickGames();
    const [ann, ben] = players;
    const gameId = await enter(ann, SHORT);
    await enter(ben);

    await expect.poll(namesAt(gameId)).toEqual(["Ben"]);
    expect(await read(gameId)).toMatchObject({ status: GAME_STATUS_LOBBY, autoStartTime: undefined });
    await expect.poll(() => campaign.entriesLeft(ann)).toBe(1);

    await ann.game.joinGame({ gameId, lease: LONG });
    expect(await namesAt(gameId)()).toEqual(["Ben", "Ann"]);
  });

  it("costs no seat that is renewed, kept for good, in a started game or at another table", async ({
    expect,
  }) => {
    const started = await quickGames();
    const [startedId] = await Promise.all(started.players.map((player) => started.enter(player, SHORT)));
    const friends = await setTable(stack, { seats: 1, start: false });
    await friends.players[0].game.joinGame({ gameId: friends.gameId, lease: SHORT });

    const { players, enter } = await quickGames();
    const [ann, ben, cleo] = players;
    const gameId = await enter(ann, SHORT);
    await ann.game.joinGame({ gameId, lease: LONG });
    await enter(ben, SHORT);
    await enter(ben);
    // Hers is the last to run out.
    await enter(cleo, SHORT);

    await expect.poll(namesAt(gameId)).toEqual(["Ann", "Ben"]);
    expect(await friends.states()).toHaveLength(1);
    expect((await read(startedId)).seats.filter(({ deadline }) => deadline)).toHaveLength(5);
  });
});

it.each([0, 61, -1])("a lease of %d s is refused", async (seconds) => {
  const player = await stack.newPlayer();

  await expect(player.game.quickJoin({ lease: { seconds } })).rejects.toThrow("lease must be from 1 to 60 s");
});
