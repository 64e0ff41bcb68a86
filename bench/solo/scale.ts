// Whether playing and reports cost more as a solo campaign grows.
import pLimit from "p-limit";
import { Tokens } from "../../packages/service-kit/src/auth/tokens.js";
import { ONE_PROCESS, type Site } from "../ladders/site.js";
import { compareInTurns, type Figures, startMeter } from "../measure/meter.js";
import { SOLO_ID, startSoloSite } from "./campaign.js";
import { playSolo } from "./customer.js";
import { customerId, fill, GAMES_EACH } from "./fill.js";

export const SCALE_CUSTOMERS = { small: 20_000, large: 200_000 };

const TURNS = { warmUp: 4, measured: 6 };
const CALLS_PER_TURN = 1000;
const CALLS_AT_ONCE = 20;

/** Each size has a site of its own. */
export async function measureSoloScale(): Promise<Figures> {
  const small = await startSoloSite(ONE_PROCESS, { unlimitedEntries: true });
  const large = await startSoloSite(ONE_PROCESS, { unlimitedEntries: true });

  try {
    await fill(small, SCALE_CUSTOMERS.small);
    await fill(large, SCALE_CUSTOMERS.large);

    const [smallPlayCpuUs, largePlayCpuUs] = await compareInTurns(
      TURNS,
      playing(small, SCALE_CUSTOMERS.small),
      playing(large, SCALE_CUSTOMERS.large),
    );
    const [smallReadCpuUs, largeReadCpuUs] = await compareInTurns(TURNS, reporting(small), reporting(large));

    const ratios = {
      playRatio: largePlayCpuUs / smallPlayCpuUs,
      reportRatio: largeReadCpuUs / smallReadCpuUs,
    };
    return { smallPlayCpuUs, largePlayCpuUs, smallReadCpuUs, largeReadCpuUs, ...ratios };
  } finally {
    await Promise.all([small.stop(), large.stop()]);
  }
}

/** In each turn, stored customers from all over the campaign play one more game. */
function playing(site: Site, customerCount: number): () => Promise<number> {
  const tokens = new Tokens(site.env.LADDERS_TOKEN_SECRET ?? "");
  const spacing = customerCount / CALLS_PER_TURN;
  let turn = 0;

  return async () => {
    const offset = turn++;
    const minted = await Promise.all(
      Array.from({ length: CALLS_PER_TURN }, (_, index) =>
        tokens.mint(
          { id: customerId(index * spacing + offset), name: "Bench", role: "player", guest: false },
          3600,
        ),
      ),
    );
    return cpuUsPerCall(site, minted, (token) => playSolo(site.address, { token }, GAMES_EACH + 1));
  };
}

/** A report is the campaign's figures, this week's standings and a page of its winners. */
function reporting(site: Site): () => Promise<number> {
  const { campaign, prize } = site.operator;
  const requests = Array.from({ length: CALLS_PER_TURN / 4 }, () => ({ campaignId: SOLO_ID }));

  return () =>
    cpuUsPerCall(site, requests, async (request) => {
      await campaign.getCampaignReport(request);
      await prize.getLeaderboard({ ...request, week: "today" });
      await prize.listLedgerEntries(request);
    });
}

async function cpuUsPerCall<Item>(
  site: Site,
  items: Item[],
  call: (item: Item) => Promise<unknown>,
): Promise<number> {
  const readMeter = startMeter(site);
  await pLimit(CALLS_AT_ONCE).map(items, call);
  return readMeter().serverCpuUs / items.length;
}
