// Today's code opens the Redis that each release left behind. Every timer in it is long overdue, as in an old backup.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  fetchRecord,
  type LaddersClient,
  parseRecord,
  playEagerly,
  proto,
  verifyRecord,
  watchGame,
} from "@ladders/client";
import { ERASED_NAME } from "@ladders/rules";
import { beforeAll, describe, expect, it } from "vitest";
import { type DedicatedStack, startStack, temporaryFolder } from "../stack/index.js";
import { openRedis } from "../support/open-redis.js";
import { collect, GAME_STATUS_FINISHED, kindOf, outcomeOf } from "../support/table.js";
import { startWebhookReceiver } from "../support/webhook-receiver.js";
import { readFixtures } from "./fixture.js";
import { readGame, readLeaders, readLedger, readReport, readWallets } from "./read-back.js";
import { loadRedis } from "./redis-dump.js";

const CENTURY_SECONDS = String(36_500 * 86_400);
const KEEP_EVERY_GAME = {
  LADDERS_KEEP_PAID_GAMES_SECONDS: CENTURY_SECONDS,
  LADDERS_KEEP_PLAYED_GAMES_SECONDS: CENTURY_SECONDS,
  LADDERS_KEEP_UNSTARTED_GAMES_SECONDS: CENTURY_SECONDS,
};

/** Formats 1 and 2 had no currencies. Their campaigns paid dollars. */
const currencyOf = ({ currency, campaignId }) => currency ?? (campaignId ? "USD" : "PLAY");

/** A copy that lacks these fields, at any depth. */
const without = (names, value) =>
  JSON.parse(JSON.stringify(value, (name, field) => (names.includes(name) ? undefined : field)));

const sum = (rows, field) => rows.reduce((total, row) => total + (row[field] ?? 0), 0);

describe.each(readFixtures())("on the data of release $release, today's code", (fixture) => {
  const { shown } = fixture;
  const gameNames = Object.keys(shown.games);
  const idOf = (name) => shown.games[name].game.id;
  const namesOf = (games) => gameNames.filter((name) => games.some(({ id }) => id === idOf(name)));
  const namesWhere = (test) => gameNames.filter((name) => test(shown.games[name].game));
  const hasCampaigns = shown.reports.length > 0;

  let stack: DedicatedStack;
  let operator: LaddersClient;
  let receiver: Awaited<ReturnType<typeof startWebhookReceiver>>;

  const player = async (sub) => stack.anonymous.withToken(await stack.mintToken({ sub }));
  const eventsToTheEnd = (name) => collect(watchGame(operator, idOf(name)));

  beforeAll(async () => {
    receiver = await startWebhookReceiver();
    stack = await startStack({
      replicas: { prize: 0, game: 0, web: 0 },
      env: { ...KEEP_EVERY_GAME, ...receiver.env },
    });
    operator = await stack.operator();

    const redis = openRedis(stack);
    await loadRedis(redis, fixture.redis).finally(() => redis.disconnect());
    await stack.processes.prize[0].start();
    return () => Promise.all([stack.stop(), receiver.stop()]);
  });

  // game-service has yet to start, so nothing that is owed has been paid.
  describe("opens the ledger, and", () => {
    const oldWalletsOf = (playerId) => shown.wallets.filter((wallet) => wallet.playerId === playerId);
    const playerIds = [...new Set(shown.wallets.map(({ playerId }) => playerId))];

    it("has every entry, with each prize in its currency", async () => {
      const ledger = (await readLedger(operator)).slice(0, shown.ledger.length);
      const prizes = ledger.filter(({ kind }) => kind === "LEDGER_ENTRY_KIND_PAYOUT");

      expect(without(["currency", "balanceCents"], ledger)).toEqual(
        without(["currency", "balanceCents"], shown.ledger),
      );
      expect(prizes.map(({ currency }) => currency)).toEqual(
        prizes.map(({ sequence }) => currencyOf(shown.ledger[sequence - 1])),
      );
    });

    it.each(playerIds)(
      "gives %s wallets that add up to what they had, and their prizes",
      async (playerId) => {
        const wallets = await readWallets(operator, playerId);
        const { payouts } = await operator.prize.listPayouts({ playerId });

        expect(sum(wallets, "balanceCents")).toBe(sum(oldWalletsOf(playerId), "balanceCents"));
        expect(sum(wallets, "wins")).toBe(sum(oldWalletsOf(playerId), "wins"));
        expect(wallets.filter(({ balanceCents }) => balanceCents < 0)).toEqual([]);
        expect(payouts.map(proto.Payout.toJSON)).toEqual(
          shown.payouts
            .filter((payout) => payout.playerId === playerId)
            .map((payout) => ({ ...payout, currency: currencyOf(payout) })),
        );

        for (const { currency, balanceCents } of wallets) {
          const { entries } = await operator.prize.listWalletEntries({ playerId, currency });
          expect([sum(entries, "cents"), entries[0].balanceCents]).toEqual([balanceCents, balanceCents]);
        }
      },
    );

    it("makes no real money out of play money", async () => {
      for (const playerId of playerIds) {
        const entries = shown.ledger.filter((entry) => entry.playerId === playerId && entry.cents > 0);
        const mayBeReal = entries.filter((entry) => entry.campaignId || entry.kind.endsWith("CORRECTION"));
        const { balanceCents } = await operator.prize.getWallet({ playerId, currency: "USD" });

        expect(balanceCents).toBeLessThanOrEqual(hasCampaigns ? sum(mayBeReal, "cents") : 0);
      }
    });

    it("passes its audit", async () => {
      const audit = await operator.prize.auditLedger({});

      expect(audit).toMatchObject({ balanced: true, faults: [], currency: hasCampaigns ? "USD" : "PLAY" });
      expect(audit.heldGameIds.toSorted()).toEqual(shown.audit.heldGameIds?.toSorted() ?? []);
      expect(sum(audit.totals, "balanceCents")).toBe(sum(shown.wallets, "balanceCents"));
    });

    it("ranks the same winners, and nobody who was erased", async () => {
      const winnings = (rows) =>
        playerIds.map((id) => {
          const own = rows.filter(({ playerId }) => playerId === id);
          return [own[0]?.name, sum(own, "totalCents"), sum(own, "wins")];
        });

      expect(winnings(await readLeaders(operator))).toEqual(winnings(shown.leaders));
    });

    it.runIf(hasCampaigns)("knows each campaign's winners and standings", async () => {
      const { entries } = await operator.prize.listLedgerEntries({ pageSize: 100 });

      for (const { id: campaignId } of (await operator.campaign.listCampaigns({})).campaigns) {
        const prizes = entries.filter((entry) => entry.campaignId === campaignId && entry.gameId);
        expect((await operator.prize.listLedgerEntries({ campaignId })).entries).toEqual(prizes);

        // All of a fixture's prizes were paid on one day.
        const [{ date: day } = {}] = (await operator.campaign.getCampaignReport({ campaignId })).days;
        const standings = await operator.prize.getLeaderboard({ campaignId, day });
        const ranked = prizes.filter(({ name }) => name !== ERASED_NAME);
        expect(sum(standings.entries, "totalCents")).toBe(sum(ranked, "cents"));
      }
    });

    it("takes a repeated withdrawal or correction for the one that it has", async () => {
      const before = await readLedger(operator);

      for (const request of fixture.adjustments) {
        const { entry } = await operator.prize.adjustWallet(request);
        expect(entry).toMatchObject({ requestId: request.requestId, cents: request.cents });
      }

      expect(await readLedger(operator)).toEqual(before);
    });

    it.each(shown.reports)("keeps the terms and the report of the campaign $campaign.id", async (was) => {
      const report = await readReport(operator, was.campaign.id);
      const hadNoLimit = !was.campaign.entriesPerDay && !was.campaign.entriesPerPlayer;

      expect(report).toMatchObject(was);
      expect(report.campaign).toEqual({
        currency: "USD",
        etag: expect.stringMatching(/./),
        ...was.campaign,
        ...(hadNoLimit && { unlimitedEntries: true }),
      });
    });

    it.runIf(hasCampaigns)(
      "sends the campaigns' undelivered prizes, under the ids that they had",
      async () => {
        const owed = shown.webhooks.filter(({ data }) => data.campaignId);
        const idsAndAmounts = (webhooks) => webhooks.map(({ id, data }) => [id, data.cents]);

        expect(owed.length).toBeGreaterThan(0);
        await expect.poll(() => operator.webhook.listDeliveries({})).toMatchObject({ deliveries: [] });
        expect(idsAndAmounts(receiver.accepted)).toEqual(expect.arrayContaining(idsAndAmounts(owed)));
        expect(receiver.attempts.filter(({ data }) => data.currency === "PLAY")).toEqual([]);
      },
    );
  });

  describe("opens the games, and", () => {
    beforeAll(() => stack.processes.game[0].start());

    it.each(gameNames)("shows the game %s and its events as they were", async (name) => {
      const was = shown.games[name];
      const added = ["currency", "practiceCode", "abandonCode", "code"];
      const { game, events } = await readGame(operator, idOf(name));

      expect(without(added, events.slice(0, was.events.length))).toEqual(without(added, was.events));
      expect(game.currency).toBe(currencyOf(was.game));
      if (name in shown.records) expect(without(added, game)).toEqual(without(added, was.game));
    });

    it("lists them, but shows the public no campaign's", async () => {
      const list = async (reader, request) =>
        namesOf((await reader.game.listGames({ ...request, pageSize: 100 })).games);
      const isPublic = (game) => !game.unlisted && !game.campaignId;

      expect(await list(stack.anonymous, {})).toEqual(namesWhere(isPublic));
      expect(await list(operator, { unlisted: true })).toEqual(namesWhere((game) => !isPublic(game)));
      expect(await list(await player("zoe"), { playerId: "zoe" })).toEqual(
        namesWhere(({ seats }) => seats.some(({ playerId }) => playerId === "zoe")),
      );

      const finished = await list(stack.anonymous, { status: GAME_STATUS_FINISHED });
      expect(finished).toContain("paid");
      expect(namesWhere(isPublic)).toEqual(expect.arrayContaining(finished));

      for (const { campaign } of shown.reports) {
        expect(await list(operator, { campaignId: campaign.id })).toEqual(
          namesWhere((game) => game.campaignId === campaign.id),
        );
      }
    });

    it.runIf("campaignPaidToAddress" in shown.games)(
      "hides an old player's e-mail address from strangers, and still lets an operator verify the game",
      async () => {
        const gameId = idOf("campaignPaidToAddress");
        const verify = (env) => stack.ladders(["verify", gameId], { env });
        const [asOperator, asPlayer] = await Promise.all([
          verify({}),
          verify({ LADDERS_TOKEN: (await player("ben")).token }),
        ]);

        expect(JSON.stringify(await readGame(stack.anonymous, gameId))).not.toContain("@");
        expect(asOperator).toMatchObject({ code: 0, stdout: expect.stringContaining("checks out") });
        expect(asPlayer).toMatchObject({
          code: 1,
          stdout: "",
          stderr: expect.stringContaining("only an operator"),
        });
      },
    );

    it("knows the request that created a game", async () => {
      const { game } = await operator.game.createGame({ requestId: "lobby", autoStartPlayers: 2 });

      expect(game.id).toBe(idOf("lobby"));
      expect(await outcomeOf(operator.game.createGame({ requestId: "lobby" }))).toBe("REQUEST_ID_REUSED");
    });

    async function expectValidEnd(name) {
      await eventsToTheEnd(name);
      const record = await fetchRecord(operator, idOf(name));

      expect(verifyRecord(record)).toMatchObject({ valid: true });
      return record.game;
    }

    const playable = ["running", "catchingUp", "turnBased", "withBot", "campaignRunning", "countingDown"];

    it.each(playable.filter((name) => name in shown.games))(
      "plays the game %s to its end, with the dice that were promised",
      async (name) => {
        const people = shown.games[name].game.seats.filter(({ bot, state }) => !bot && !/LEFT/.test(state));

        await Promise.all(
          people.map(async ({ playerId }) => playEagerly(await player(playerId), idOf(name))),
        );

        expect(await expectValidEnd(name)).toMatchObject({ status: GAME_STATUS_FINISHED });
      },
    );

    it("plays the long game on from its checkpoint, and finds its early moves", async () => {
      const gameId = idOf("long");
      const { moved } = shown.games.long.events.find((event) => event.moved);
      const mover = await player(moved.playerId);

      for (const id of ["ada", "ben"]) await (await player(id)).game.roll({ gameId });
      const { move } = await mover.game.roll({ gameId, moveNumber: 1 });
      await operator.game.cancelGame({ gameId });

      expect(proto.Move.toJSON(move)).toEqual(moved);
      await expectValidEnd("long");
    });

    it.each(gameNames.filter((name) => /unpaid$/i.test(name)))("pays the game %s, once", async (name) => {
      const { campaignId } = shown.games[name].game;
      await expectValidEnd(name);

      const entries = (await readLedger(operator)).filter(({ gameId }) => gameId === idOf(name));
      expect(entries).toMatchObject([
        { playerId: "ben", cents: campaignId ? 11_000 : 101_000, currency: currencyOf({ campaignId }) },
      ]);
    });

    it.each(gameNames.filter((name) => /lobby$/i.test(name)))("lets the game %s expire", async (name) => {
      expect(await expectValidEnd(name)).toMatchObject({
        abandonReason: expect.stringContaining("didn't start"),
      });
    });

    it("gives the players whose clocks were running a fresh turn, and then evicts them", async () => {
      const kinds = (await eventsToTheEnd("idle")).map(kindOf);

      expect(kinds.slice(-4)).toEqual([
        "deadlinesExtended",
        "playerEvicted",
        "playerEvicted",
        "gameAbandoned",
      ]);
    });

    it("ends with a balanced ledger, no money held, and the expired lobby's entry given back", async () => {
      await expect
        .poll(() => operator.prize.auditLedger({}))
        .toMatchObject({ balanced: true, heldGameIds: [] });

      for (const was of shown.reports.filter(({ campaign }) => campaign.id === "limited")) {
        expect(await readReport(operator, "limited")).toMatchObject({
          paidCents: was.paidCents + 22_000,
          entries: was.entries - 1,
        });
      }
    });
  });

  it("finds nothing lost in the ledger that the release exported", async () => {
    const before = await readLedger(operator);
    const file = join(temporaryFolder(), "ledger.jsonl");
    writeFileSync(file, shown.exportedLedger);

    expect(await stack.ladders(["recover", file])).toMatchObject({ code: 0 });
    expect(await readLedger(operator)).toEqual(before);
  });

  it.each(Object.keys(shown.records))("verifies the exported record of the game %s", (name) => {
    const record = parseRecord(shown.records[name]);

    expect(record.events.map(proto.GameEvent.toJSON)).toMatchObject(shown.games[name].events);
    expect(record.game.currency).toBe(currencyOf(shown.games[name].game));
    expect(verifyRecord(record)).toMatchObject({ valid: true });
  });

  it.each(Object.keys(shown.commands))("prints the same for `%s`", async (line) => {
    expect(await stack.ladders(line.split(" "))).toMatchObject({ code: 0, stdout: shown.commands[line] });
  });

  // Last, since it changes what the others are shown.
  it("has taken the names out of the ledger's entries, and erases one winner's alone", async () => {
    const redis = openRedis(stack);
    const stored = await redis.xrange("ladders:{ledger}:entries", "-", "+").finally(() => redis.disconnect());
    const before = await readLedger(operator);
    const { playerId } = before.find(({ name }) => name && name !== ERASED_NAME);

    await operator.staff.eraseCustomer({ playerId });

    expect(stored).toHaveLength(before.length);
    expect(stored.flat(2).join()).not.toContain('"name"');
    expect(await readLedger(operator)).toEqual(
      before.map((entry) =>
        entry.playerId === playerId && entry.name ? { ...entry, name: ERASED_NAME } : entry,
      ),
    );
  });
});
