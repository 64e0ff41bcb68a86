import { connect } from "@ladders/client";
import { expect, onTestFinished, test } from "vitest";
import { startPrizes, useRedis, win } from "../testing/service.js";

const redis = useRedis();

/** A service on which one page of the leaderboard is as much as a caller may read for a long while. */
async function startSlowPrizes(settings) {
  const prizes = await startPrizes(redis, { LADDERS_READS_PER_SECOND: "1", ...settings });
  await Promise.all(
    Array.from({ length: 60 }, (_, n) => prizes.service.settleGame(win(`g${n}`, 9, `p${n}`))),
  );

  const anonymous = connect({ prize: prizes.running.address });
  onTestFinished(() => anonymous.close());
  return { ...prizes, anonymous };
}

const readPage = ({ prize }) => prize.getLeaderboard({ pageSize: 100 });

const OPEN_READS = [
  ["prize", "getLeaderboard"],
  ["prize", "getPrizeTable"],
  ["campaign", "getCampaign"],
  ["campaign", "listCampaigns"],
];
const OWN_READS = ["getWallet", "listPayouts", "listWalletEntries"].map((method) => ["prize", method]);

test.for([...OPEN_READS.map((read) => ["nobody", ...read]), ...OWN_READS.map((read) => ["ann", ...read])])(
  "after a large page, %s waits for %s.%s, and no other caller does",
  async ([who, service, method]) => {
    const { anonymous, clientAs } = await startSlowPrizes();
    const greedy = who === "nobody" ? anonymous : await clientAs(who);
    await readPage(greedy);

    const leaving = new AbortController();
    const answers = [];
    const note = (answer) => answers.push(answer);
    const held = greedy[service][method]({}, { signal: leaving.signal }).then(note, note);

    await readPage(await clientAs("ben"));
    for (const role of ["operator", "service"]) {
      const client = await clientAs("olga", role);
      for (let page = 0; page < 5; page++) await readPage(client);
    }

    expect(answers).toEqual([]);
    leaving.abort();
    await held;
  },
);

test("with the limits off, nobody waits", async () => {
  const { anonymous } = await startSlowPrizes({ LADDERS_RATE_LIMITS: "off" });

  const pages = await Promise.all(Array.from({ length: 20 }, () => readPage(anonymous)));

  expect(pages.map(({ entries }) => entries.length)).toEqual(Array(20).fill(60));
});
