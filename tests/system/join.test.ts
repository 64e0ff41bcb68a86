import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { playEagerly, proto } from "@ladders/client";
import { decodeJwt } from "jose";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import {
  type DedicatedStack,
  LaddersProcess,
  mintToken,
  needProgram,
  startStack,
  temporaryFolder,
} from "../stack/index.js";
import { openCampaign } from "../support/campaign.js";
import { openTerminal } from "../support/terminal.js";

let stack: DedicatedStack;
beforeAll(async () => {
  stack = await startStack({ replicas: { web: 0 } });
});
afterAll(() => stack.stop());

/** A person's computer, with a config folder of its own. */
function newMachine() {
  const folder = temporaryFolder();
  const env = { ...stack.env, XDG_CONFIG_HOME: folder };

  return {
    env,
    run: (args, options) => stack.ladders(args, { ...options, env: { ...env, ...options?.env } }),
    start(args) {
      const running = new LaddersProcess(args, { env });
      onTestFinished(() => running.stop("SIGKILL"));
      return running;
    },
    guestFiles: () =>
      readdirSync(folder, { recursive: true })
        .filter((file) => file.endsWith(".json"))
        .map((file) => join(folder, file)),
  };
}

/** A paying lobby where Ben waits. The next to join wins in three moves, one over the shortest. */
async function benWaiting(options = {}) {
  const { game } = await (await stack.operator()).game.createGame({
    boardSource: { $case: "board", value: { size: 20, ladders: [{ bottom: 2, top: 14 }] } },
    diceScripts: [{ dice: [1, 3, 1] }, { dice: [2, 3, 3] }],
    autoStartPlayers: 2,
    payPrizes: true,
    ...options,
  });
  const ben = await stack.newPlayer("Ben");
  await ben.game.joinGame({ gameId: game.id });

  const leaving = new AbortController();
  playEagerly(ben, game.id, { signal: leaving.signal }).catch(() => {});
  onTestFinished(() => leaving.abort());
  return game.id;
}

test("each line of input rolls, and the prize shows in the wallet, the leaderboard and the list of games", async () => {
  const { run } = newMachine();
  const gameId = await benWaiting();

  const { code, stdout } = await run(["join", gameId, "--name", "Zoë"], { input: "\n\n\n" });

  expect(code).toBe(0);
  expect(stdout.match(/^Zoë (rolled|won|is paid).*/gm)).toEqual([
    "Zoë rolled 2: 0 → 2, up a ladder to 14.",
    "Zoë rolled 3: 14 → 17.",
    "Zoë rolled 3: 17 → 20.",
    "Zoë won in 3 moves.",
    "Zoë is paid $760: $10, and a $750 bumper for 1 move over the shortest.",
  ]);
  expect((await run(["wallet"])).stdout).toMatch(
    new RegExp(`^Balance: \\$760, after 1 win\n.*\\$760 +3 +2 +${gameId}\n$`, "s"),
  );
  expect((await run(["leaderboard"])).stdout).toMatch(/^ +\d+ +\$760 +1 {2}Zoë$/m);
  expect((await run(["games", "--mine"])).stdout).toMatch(
    new RegExp(`^Game .*\n${gameId} .* finished +no +yes +Ben, Zoë\n$`),
  );
  expect((await run(["watch", gameId])).stdout).toContain("Zoë won in 3 moves.");
});

test("two people on one machine play each other, each with a token that only this user can read", async () => {
  const { start, run, guestFiles } = newMachine();

  const ada = start(["join", "--new", "--auto", "--name", "Ada"]);
  const [, gameId] = await ada.printed(/ladders join (\w+)\n/);
  const watcher = start(["watch", gameId, "--json"]);
  await watcher.printed(/\n/);
  const ben = await run(["join", gameId, "--auto", "--name", "Ben"]);

  expect([ben.code, (await ada.ended).code, (await watcher.ended).code]).toEqual([0, 0, 0]);
  const [{ game }, ...updates] = watcher.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(game).toMatchObject({ id: gameId, turnTimeout: "120s", seats: [{ name: "Ada" }] });
  expect(updates.at(-1).event).toHaveProperty("prizesPaid");

  expect(await run(["rename", "Ben"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("called Ben"),
  });
  expect((await run(["rename", "Zoë"])).stdout).toBe("Ada is now Zoë, with the same wallet.\n");
  const wallet = await run(["wallet", "--json", "--name", "Zoë"]);
  expect(JSON.parse(wallet.stdout).playerId).toBe(game.seats[0].playerId);
  expect(guestFiles().map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
});

test("a game is picked up again after a restart of the command, and of the server", async () => {
  const { start, run } = newMachine();
  const gameId = await benWaiting();

  const first = await run(["join", gameId, "--name", "Ada"], { input: "\n" });
  expect(first).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("the input ended before your roll"),
  });

  const second = start(["join"]);
  await second.printed(/Move 2: press Enter/);
  await stack.processes.game[0].stop("SIGKILL");
  second.child.stdin.write("\n\n");
  await stack.processes.game[0].start();

  expect(await second.ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Ada won in 3 moves."),
  });
});

test("an ageing token is renewed, and one that the server refuses is kept and explained", async () => {
  const { run, guestFiles } = newMachine();
  await run(["join", await benWaiting(), "--auto", "--name", "Ada"]);
  const [file] = guestFiles();
  const guest = JSON.parse(readFileSync(file, "utf8"));
  const { sub, exp } = decodeJwt(guest.token);
  const keep = async (claims) => {
    const token = await stack.mintToken({ sub, name: "Ada", guest: true, ...claims });
    writeFileSync(file, JSON.stringify({ ...guest, token }));
  };
  const keptExpiry = () => decodeJwt(JSON.parse(readFileSync(file, "utf8")).token).exp;

  await keep({});
  expect((await run(["wallet"])).stdout).toContain("$760");
  expect(keptExpiry()).toBeGreaterThanOrEqual(exp);

  await keep({ exp: 1 });
  expect(await run(["wallet"])).toMatchObject({ code: 1, stderr: expect.stringContaining(`delete ${file}`) });
  expect(keptExpiry()).toBe(1);
});

test("LADDERS_TOKEN takes the place of a guest, and without a game join finds a quick one", async () => {
  const { env, guestFiles } = newMachine();
  const player = await stack.newPlayer("Site user");
  const wrapped = player.token.replace(/.{60}/g, "$&\r\n> ");

  const running = new LaddersProcess(["join", "--json"], { env: { ...env, LADDERS_TOKEN: wrapped } });
  const [line] = await running.printed(/.*\n/);

  const { game } = JSON.parse(line);
  expect(game).toMatchObject({ quick: true, seats: [{ playerId: player.playerId }] });

  // To the command, this is a lease that has run out.
  await player.game.leaveGame({ gameId: game.id });
  await running.printed(/playerLeft.*\n.*playerJoined/);

  expect(await running.stop("SIGINT")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("your seat goes in a few seconds"),
  });
  expect(guestFiles()).toEqual([]);
  await expect.poll(async () => (await player.game.getGame({ gameId: game.id })).game.seats).toEqual([]);
});

test("--campaign enters a campaign, and goes back to that seat for no second entry", async () => {
  const { campaignId, report } = await openCampaign(stack, { allowGuests: true, entriesPerDay: 1 });
  const { start } = newMachine();
  async function seatedBy(...args) {
    const running = start(["join", "--json", ...args]);
    const [line] = await running.printed(/.*\n/);
    await running.stop();
    return JSON.parse(line).game;
  }

  await seatedBy("--new");
  const game = await seatedBy("--campaign", campaignId);

  expect(game).toMatchObject({ campaignId, quick: true });
  expect((await seatedBy("--campaign", campaignId)).id).toBe(game.id);
  expect((await report()).entries).toBe(1);
});

test("--new takes a board, house rules and bots, and the game's record verifies", async () => {
  const { start, run } = newMachine();
  const rules = "--roll-again --third-in-a-row cancel --entry-rolls 1,6 --bump --places".split(" ");
  const ada = start(["join", "--new", "--auto", "--board", "quick", "--bots", "2", ...rules]);
  const [, gameId] = await ada.printed(/^Game (\w+), for practice/);
  await ada.printed(/Rung \(bot\) rolled/);

  await (await stack.operator()).game.cancelGame({ gameId, reason: "closing time" });

  expect(await ada.ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(
      "House rules: 6 rolls again, a third cancels the move, 1 or 6 to enter, bumping, places.",
    ),
  });
  const record = (await run(["export", gameId])).stdout;
  expect(JSON.parse(record)).toMatchObject({
    version: 3,
    game: { mode: "GAME_MODE_TURN_BASED", board: { size: 30 }, seats: [{}, { bot: true }, { bot: true }] },
  });
  expect((await run(["verify", "-"], { input: record })).stdout).toContain("checks out.");
});

test("each throw, bump and place is a line, and --bots fills a game that exists", async () => {
  const { game } = await (await stack.operator()).game.createGame({
    mode: proto.GameMode.GAME_MODE_TURN_BASED,
    boardSource: { $case: "board", value: { size: 20, ladders: [{ bottom: 2, top: 20 }] } },
    rules: { rollAgain: true, thirdInARow: proto.ThirdInARow.THIRD_IN_A_ROW_END_MOVE, entryRolls: [2, 6] },
    tableRules: { bump: true, playForPlaces: true },
    diceScripts: [{ dice: [6, 6, 6, 1] }, { dice: [2] }, { dice: [6, 6, 5, 3] }],
    autoStartPlayers: 3,
  });

  const { code, stdout } = await newMachine().run([
    "join",
    game.id,
    "--name",
    "Ada",
    "--bots",
    "2",
    "--auto",
  ]);

  expect(code).toBe(0);
  expect(stdout.match(/^.*( rolled | bumped| comes | won |Places).*/gm)).toEqual([
    "Ada rolled 6: 0 → 6.",
    "Ada rolled again, 6: 6 → 12.",
    "Ada rolled again, 6: the third in a row, so stays on 12.",
    "Rattle (bot) rolled 2: 0 → 2, up a ladder to 20.",
    "Rattle (bot) comes 1st.",
    "Rung (bot) rolled 6: 0 → 6.",
    "Rung (bot) rolled again, 6: 6 → 12.",
    "Ada is bumped: 12 → 0.",
    "Rung (bot) rolled again, 5: 12 → 17.",
    "Ada rolled 1: stays on 0, and needs 2 or 6 to enter.",
    "Rung (bot) rolled 3: 17 → 20.",
    "Rung (bot) comes 2nd.",
    "Rattle (bot) won in 1 move.",
    "Places: 1st Rattle (bot), 2nd Rung (bot).",
  ]);
});

test.for([
  [["join", "--bump"], {}, 2, "are for a game made with --new"],
  [["join", "--new", "--third-in-a-row", "end"], {}, 2, "--third-in-a-row needs"],
  [["join", "--new", "--bots", "2", "--players", "2"], {}, 2, "must be at least 3"],
  [["join", "--campaign", "spring", "--new"], {}, 2, "give no game and no --new"],
  [["join", "some-game", "--new"], {}, 2, "give a game or --new, not both"],
  [["join", "--players", "3"], {}, 2, "are for a game made with --new"],
  [["join", "--name", " "], {}, 2, "name must have 1 to 40 characters"],
  [["wallet"], { LADDERS_TOKEN: "Token: a.b.c" }, 2, "LADDERS_TOKEN must be a token"],
  [["wallet", "--name", "Ada"], {}, 1, "Ada has not played on"],
  [["watch", "missing"], {}, 1, "GAME_NOT_FOUND"],
])("%j with %j exits with %i", async ([args, env, code, message]) => {
  expect(await newMachine().run(args, { env })).toMatchObject({
    code,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test.skipIf(!needProgram("tmux"))(
  "at a terminal b adds a bot, Enter starts and rolls, and L gives the seat up",
  async () => {
    const gameId = await benWaiting({ autoStartPlayers: 0 });
    const env = { PATH: process.env.PATH, ...newMachine().env };
    const args = ["join", gameId, "--name", "Ada"];
    const { screen, press } = openTerminal('"$@"; echo "exit $?"', args, { columns: 80, rows: 24, env });

    await expect.poll(screen).toContain("Press Enter to start");
    press("b");
    await expect.poll(screen).toMatch(/3 on 0 +waiting +bot +Rattle/);
    press("Enter");
    await expect.poll(screen).toMatch(/Move 1: press Enter to roll, within \d+ s/);
    press("Enter");
    await expect.poll(screen).toMatch(/2 on 14 +to roll +\d+ s +Ada \(you\)/);
    press("L");
    await expect.poll(screen).toContain("You have given your seat up.\nexit 0");

    const { game } = await stack.anonymous.game.getGame({ gameId });
    expect(game.seats[1]).toMatchObject({ moves: 1, state: proto.SeatState.SEAT_STATE_LEFT });
  },
);

// Last, since it changes the stack's settings.
test("a guest stays in through a change of the secret, and a server that wants a token is read with any at hand", async () => {
  const { run } = newMachine();
  const gameId = await benWaiting();
  await run(["join", gameId, "--auto", "--name", "Rosa"]);

  const secret = "the secret that takes the place of the first";
  const services = [...stack.processes.game, ...stack.processes.prize];
  const restartWith = (env) => Promise.all(services.map((service) => service.restart("SIGKILL", env)));
  await restartWith({ LADDERS_TOKEN_SECRET: secret, LADDERS_PREVIOUS_TOKEN_SECRET: stack.secret });
  await run(["wallet"]);
  await restartWith({ LADDERS_PREVIOUS_TOKEN_SECRET: "", LADDERS_ANONYMOUS_READS: "off" });

  const noSecret = { LADDERS_TOKEN_SECRET: "", LADDERS_DATA_DIR: temporaryFolder() };
  const asStranger = (args, env) => newMachine().run(args, { env: { ...noSecret, ...env } });
  const [refused, load, ...reads] = await Promise.all([
    asStranger(["games"]),
    asStranger(["load", "--games", "1", "--players", "2"]),
    asStranger(["verify", gameId], { LADDERS_TOKEN_SECRET: secret }),
    asStranger(["leaderboard", "--currency", "PLAY"], { LADDERS_TOKEN: await mintToken(secret) }),
    ...[["games"], ["watch", gameId], ["export", gameId]].map((args) => run(args, { env: noSecret })),
  ]);

  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining("Set LADDERS_TOKEN") });
  expect(load.code).toBe(0);
  expect(reads).toMatchObject(Array(5).fill({ code: 0, stdout: expect.stringContaining("Rosa") }));
});
