import { once } from "node:events";
import { userInfo } from "node:os";
import { proto, watchGame } from "@ladders/client";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { needProgram, startStack } from "../stack/index.js";
import { neutralEnv } from "../stack/ladders-process.js";
import { openCampaign } from "../support/campaign.js";
import { openRedis } from "../support/open-redis.js";
import { collect, outcomeOf, setTable, shortPayingGame, withClock } from "../support/table.js";
import { openTerminal } from "../support/terminal.js";
import { startWebhookReceiver } from "../support/webhook-receiver.js";

const { TableOutcome, DeliveryState } = proto;

const receiver = await startWebhookReceiver();
const stack = await startStack({ replicas: { game: 2, prize: 2 }, env: receiver.env });
afterAll(() => Promise.all([stack.stop(), receiver.stop()]));

const operator = await stack.operator();
const member = async (sub, role) => stack.anonymous.withToken(await stack.mintToken({ sub, role }));
const [sam, fay] = await Promise.all([member("sam", "support"), member("fay", "finance")]);

const ladders = (line, { token } = {}) =>
  stack.ladders(line.split(" "), { env: { LADDERS_TOKEN: token, SUDO_USER: undefined } });
const historyOf = ({ playerId }, limit = 0) => sam.staff.getPlayerHistory({ playerId, limit });

/** A campaign's table, at which Ada has won $110 and Ben has lost. */
async function playForPrize() {
  const terms = { grantedEntries: true, conditions: { version: "v1", url: "https://shop.example/terms" } };
  const { campaignId, lobby } = await openCampaign(stack, terms);
  const players = [await stack.newPlayer("Ada Lovelace"), await stack.newPlayer("Ben")];

  for (const player of players) {
    const { playerId } = player;
    await sam.campaign.grantEntries({ campaignId, playerId, count: 2, requestId: `receipt-${playerId}` });
    await player.campaign.acceptConditions({ campaignId, version: "v1" });
  }

  const gameId = await lobby(
    [
      [6, 6],
      [1, 1],
    ],
    { autoStartPlayers: 2 },
  );
  for (const player of players) await player.game.joinGame({ gameId });
  for (const moveNumber of [1, 2]) {
    await Promise.all(players.map((player) => player.game.roll({ gameId, moveNumber })));
  }
  await collect(watchGame(operator, gameId));
  return { campaignId, gameId, ada: players[0], ben: players[1] };
}

describe("a block", () => {
  const replicas = [0, 1].map((index) =>
    stack.connect({ game: stack.processes.game[index].address, prize: stack.processes.prize[index].address }),
  );
  const outcomesOf = ({ token }) =>
    Promise.all(
      replicas
        .map((replica) => replica.withToken(token))
        .flatMap(({ game, prize }) => [game.listGames({}), prize.getLeaderboard({ currency: "PLAY" })])
        .map(outcomeOf),
    );

  /** Resolves once the socket has been answered, with a promise of the reason for which it is closed. */
  async function openSocket(url, attach) {
    const socket = new WebSocket(url, "ladders.v1");
    onTestFinished(() => socket.terminate());
    await once(socket, "open");

    socket.send(
      proto.PlayRequest.encode(
        proto.PlayRequest.create({ action: { $case: "attach", value: attach } }),
      ).finish(),
    );
    await once(socket, "message");
    return { ending: once(socket, "close").then(([, reason]) => String(reason).split(":")[0]) };
  }

  async function openStream(stream) {
    await stream.next();
    return { ending: outcomeOf(collect(stream)) };
  }

  it("reaches every replica of both services, and ends the streams and sockets of a player and of staff", async () => {
    const { gameId, players, roll } = await setTable(stack);
    const [cheat, honest] = players;
    const leaver = await member("leaver", "support");
    const urls = [
      `${stack.webUrl.replace("http", "ws")}/play`,
      ...stack.processes.game.map(({ socketUrl }) => socketUrl),
    ];
    const watch = (replica, { token }) => openStream(replica.withToken(token).game.watchGame({ gameId }));

    const connections = await Promise.all([
      ...urls.map((url) => openSocket(url, { gameId, token: cheat.token })),
      ...replicas.flatMap((replica) => [watch(replica, cheat), watch(replica, leaver)]),
    ]);
    const bystander = await watch(replicas[0], honest);

    await sam.staff.blockPlayer({ playerId: cheat.playerId });
    await operator.staff.blockPlayer({ playerId: "leaver" });

    expect(await Promise.all(connections.map(({ ending }) => ending))).toEqual(Array(7).fill("BLOCKED"));
    for (const client of [cheat, leaver])
      await expect.poll(() => outcomesOf(client)).toEqual(Array(4).fill("BLOCKED"));
    expect([await outcomeOf(roll(cheat)), await outcomeOf(roll(honest))]).toEqual(["BLOCKED", "OK"]);

    await sam.game.cancelGame({ gameId });
    expect(await bystander.ending).toBe("OK");
  });

  it("is made, listed, lifted and logged by commands, under the login name of whoever ran them", async () => {
    const actor = `operator:${userInfo().username}`;

    const blocked = await ladders("block mallory --reason Cheats");
    const [listed, history] = await Promise.all([ladders("blocks", sam), ladders("history mallory", sam)]);
    const lifted = await ladders("unblock mallory", sam);
    const log = await ladders("audit-log --player mallory");

    expect(blocked).toMatchObject({
      stdout: "mallory is blocked.\n",
      stderr: expect.stringContaining("check the id"),
    });
    expect(listed.stdout).toMatch(new RegExp(`^mallory +player and staff .* ${actor} +Cheats$`, "m"));
    expect(history.stdout).toContain(`by ${actor}: Cheats`);
    expect(lifted.stdout).toBe("mallory is no longer blocked.\n");
    expect(log.stdout).toMatch(
      /^.* UTC {2}sam \(support\) {2}UnblockPlayer, player mallory\n {2}blocked: true -> false\n/,
    );
    expect(log.stdout).toContain(`${actor} (operator)  BlockPlayer, player mallory\n`);
  });
});

describe("a customer's history", () => {
  it("has their grant, conditions, game and prize in order, and follows the prize's webhook", async () => {
    receiver.answer = () => 400;
    const { campaignId, gameId, ada, ben } = await playForPrize();
    const prizeOf = async () => (await historyOf(ada)).events.at(-1);

    await expect.poll(prizeOf).toMatchObject({
      deliveryState: DeliveryState.DELIVERY_STATE_PENDING,
      deliveryError: expect.stringContaining("400"),
    });
    receiver.answer = () => 204;
    await fay.webhook.resendDeliveries({});
    await expect.poll(prizeOf).toMatchObject({ deliveryState: DeliveryState.DELIVERY_STATE_DELIVERED });

    const table = { gameId, winnerIds: [ada.playerId] };
    const history = await historyOf(ada);
    expect(history).toMatchObject({
      known: true,
      name: "Ada Lovelace",
      wallets: [{ currency: "USD", balanceCents: 11_000 }],
    });
    expect(history.events).toMatchObject([
      { campaignId, grant: { count: 2, left: 1 } },
      { campaignId, acceptance: { version: "v1" } },
      { campaignId, tableGame: { ...table, outcome: TableOutcome.TABLE_OUTCOME_WON, prizeCents: 11_000 } },
      { campaignId, entry: { gameId, cents: 11_000 } },
    ]);
    expect(await historyOf(ada, 1)).toMatchObject({ truncated: true, events: history.events.slice(-1) });

    const [won, lost] = await Promise.all([
      ladders(`history ${ada.playerId}`, sam),
      ladders(`games --player ${ben.playerId}`, sam),
    ]);
    expect(won.stdout).toContain(`Won at a table; $110; game ${gameId}\n`);
    expect(won.stdout).toMatch(/Prize of \$110; ledger entry \d+; Webhook delivered\n$/);
    expect(lost.stdout).toMatch(new RegExp(`^${gameId} .* ${campaignId} +lost +${ada.playerId}$`, "m"));
  });

  it("tells an eviction from leaving, and says why a win has no prize", async () => {
    const request = {
      ...shortPayingGame([6, 6], [1, 1], [1, 1]),
      payPrizes: false,
      seats: 3,
      ...withClock(1000),
    };
    const { gameId, players, roll, allEvents } = await setTable(stack, request);
    const [winner, leaver] = players;
    await Promise.all([roll(winner, 1), leaver.game.leaveGame({ gameId })]);
    await outcomeOf(roll(winner, 2, { wait: true }));
    await allEvents();

    const games = await Promise.all(
      players.map(async (player) => (await historyOf(player)).events[0].tableGame),
    );
    expect(games).toMatchObject([
      {
        outcome: TableOutcome.TABLE_OUTCOME_WON,
        prizeCents: 0,
        note: expect.stringContaining("It was practice"),
      },
      { outcome: TableOutcome.TABLE_OUTCOME_LEFT },
      { outcome: TableOutcome.TABLE_OUTCOME_EVICTED },
    ]);
  });

  it("has a solo game and its prize, whose code only an operator is shown", async () => {
    const latte = { id: "latte", kind: proto.PrizeKind.PRIZE_KIND_CODE, cents: 300, cells: [1] };
    const solo = { board: { size: 10 }, rules: { diceFaces: 1 }, rolls: 1, prizes: [latte] };
    const { campaignId } = await openCampaign(stack, { prizeTable: undefined, solo });
    await operator.campaign.addCodes({ campaignId, prizeId: "latte", codes: ["SECRET-1"] });
    const cleo = await stack.newPlayer("Cleo");
    await cleo.campaign.playSolo({ campaignId, number: 1 });

    const withCode = (code) => [
      { soloGame: { prizeId: "latte", code } },
      { entry: { prizeId: "latte", code } },
    ];
    expect((await historyOf(cleo)).events).toMatchObject(withCode(""));
    expect((await operator.staff.getPlayerHistory({ playerId: cleo.playerId })).events).toMatchObject(
      withCode("SECRET-1"),
    );
  });

  it("is unknown for a mistyped id, and no command takes that for an empty wallet", async () => {
    const [inFinance, ...inSupport] = await Promise.all([
      ladders("wallet --player typo", fay),
      ...["history typo", "games --player typo", "wallet --player typo"].map((line) => ladders(line, sam)),
    ]);

    const refusal = {
      code: 1,
      stdout: "",
      stderr: expect.stringContaining("nothing is known of the id typo"),
    };
    expect(await historyOf({ playerId: "typo" })).toMatchObject({ known: false, events: [] });
    expect(inSupport).toMatchObject([refusal, refusal, refusal]);
    expect(inFinance.stdout).toBe("The ledger has no entry for the id typo, so it has no wallet.\n");
  });
});

it("a viewer is shown standings and reports with no customer's id", async () => {
  const { campaignId, ada } = await playForPrize();
  const { campaign, prize } = await member("vic", "viewer");

  const shown = await Promise.all([
    prize.getLeaderboard({ campaignId }),
    prize.getLeaderboard({ currency: "USD" }),
    campaign.getCampaignReport({ campaignId }),
  ]);

  expect(shown[0].entries).toMatchObject([{ totalCents: 11_000 }]);
  expect(JSON.stringify(shown)).not.toContain(ada.playerId);
});

it("one call erases a name from both services, and the audit log has both parts", async () => {
  const { gameId, ada } = await playForPrize();
  const { playerId } = ada;

  expect(await operator.staff.eraseCustomer({ playerId })).toEqual({ gameCount: 1, entryCount: 1 });

  const shown = [await historyOf(ada), await operator.game.getGame({ gameId })];
  expect(shown[0]).toMatchObject({ erased: true, wallets: [{ balanceCents: 11_000 }] });
  expect(JSON.stringify(shown)).not.toContain("Ada");
  await expect
    .poll(async () =>
      (await operator.staff.listAuditRecords({ playerId, skipGrants: true })).records
        .map(({ action }) => action)
        .sort(),
    )
    .toEqual(["EraseName", "ErasePlayer"]);
});

it.skipIf(!needProgram("tmux"))(
  "audit and ledger show their progress at a terminal, and leave none behind",
  async () => {
    const env = { ...neutralEnv(), ...stack.env };
    // tmux keeps what is written over, if it is told to copy the pane's output before the command starts.
    const script =
      'log=$(mktemp); tmux pipe-pane "cat > $log"; "$@" audit && "$@" ledger > /dev/null; echo "exit $?"';
    const shown = `until grep -q exit $log; do sleep 0.05; done; grep -ao '[A-Z][a-z]*ing [a-z ]*: [0-9]*%' $log | cut -d: -f1 | uniq`;
    const terminal = openTerminal(`${script}; ${shown}; rm $log`, [], { columns: 120, rows: 40, env });

    await expect
      .poll(terminal.screen)
      .toMatch(/exit 0\nChecking ledger entries\nChecking games\n.*Reading ledger entries$/s);
    expect(terminal.screen()).toMatch(/^The books balance[^%]*$/);
  },
);

// Last, since it stops services.
it("without prize-service a new game-service knows who is blocked, and keeps its audit records for later", async () => {
  const { gameId, players } = await setTable(stack);
  const [cheat] = players;
  const [game, otherGame] = stack.processes.game;
  const redis = openRedis(stack);
  onTestFinished(() => redis.disconnect());
  await sam.staff.blockPlayer({ playerId: cheat.playerId });
  await expect.poll(() => redis.get("ladders:block-list")).toContain(cheat.playerId);

  await Promise.all([...stack.processes.prize, otherGame].map((each) => each.stop("SIGKILL")));
  await game.restart("SIGKILL");
  await expect(cheat.game.roll({ gameId, moveNumber: 1 })).rejects.toThrow("BLOCKED");
  await sam.game.cancelGame({ gameId, reason: "A cheat" });
  await stack.processes.prize[0].start();

  await expect
    .poll(async () => (await operator.staff.listAuditRecords({ pageSize: 1 })).records)
    .toMatchObject([
      {
        action: "CancelGame",
        actorId: "sam",
        gameId,
        before: { status: "running" },
        after: { status: "abandoned" },
      },
    ]);
});
