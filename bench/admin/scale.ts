// Whether the data of the admin page's screens costs more as the ledger grows.
import type { LaddersClient } from "../../packages/client/src/index.js";
import { checkEqual } from "../campaign/retailer.js";
import { ONE_PROCESS, type Site } from "../ladders/site.js";
import { compareInTurns, type Figures, startMeter } from "../measure/meter.js";
import { SOLO_ID, startSoloSite } from "../solo/campaign.js";
import { customerId } from "../solo/fill.js";
import { ENTRY_GAP_MS, fillLedger, PRIZES_EACH } from "./fill.js";

const TURNS = { warmUp: 2, measured: 4 };
const LOADS_AT_ONCE = 10;

/** A turn ends when it has used this much, since CPU time is counted in steps of 10 ms. */
const CPU_US_PER_TURN = 300_000;

/** Where in the ledger a screen is opened. */
interface Place {
  readonly playerId: string;
  readonly startTime: Date;
}

type Screen = (client: LaddersClient, place: Place) => Promise<unknown>;

/** The calls that each screen makes when it opens. A download counts as far as its first page. */
const SCREENS = {
  campaigns: ({ campaign, prize }) =>
    Promise.all([
      campaign.listCampaigns({}),
      campaign.getCampaignReport({ campaignId: SOLO_ID }),
      prize.getLeaderboard({ campaignId: SOLO_ID, pageSize: 10 }),
    ]),
  async customer({ staff }, { playerId }) {
    const [{ events }] = await Promise.all([staff.getPlayerHistory({ playerId }), staff.listBlocks({})]);
    checkEqual("a customer's prizes", { made: PRIZES_EACH, shown: events.length });
  },
  money: ({ staff, prize, webhook }, { playerId, startTime }) =>
    Promise.all([
      webhook.listDeliveries({}),
      prize.getWallet({ playerId }),
      prize.listWalletEntries({ playerId }),
      staff.countLedgerEntries({ campaignId: SOLO_ID, startTime }),
      prize.listLedgerEntries({ campaignId: SOLO_ID, startTime }),
      prize.listLedgerEntries({ startTime }),
    ]),
  auditLog: ({ staff }) =>
    Promise.all([staff.listAuditRecords({}), staff.listAuditRecords({ skipGrants: true })]),
} satisfies Record<string, Screen>;

/** Each size has a site of its own. The smaller has a tenth of the entries. */
export async function measureAdminScale(ledgerEntries: number): Promise<Figures> {
  const sites = [await startSoloSite(ONE_PROCESS), await startSoloSite(ONE_PROCESS)] as const;

  try {
    const [small, large] = await Promise.all([
      prepare(sites[0], ledgerEntries / 10),
      prepare(sites[1], ledgerEntries),
    ]);
    const figures: Record<string, number> = { ledgerEntries };

    for (const [name, screen] of Object.entries(SCREENS)) {
      const [smallCpuUs, largeCpuUs] = await compareInTurns(
        TURNS,
        () => small(screen),
        () => large(screen),
      );
      figures[`${name}CpuUs`] = largeCpuUs;
      figures[`${name}Ratio`] = largeCpuUs / smallCpuUs;
    }
    return figures;
  } finally {
    await Promise.all(sites.map((site) => site.stop()));
  }
}

/** Fills a site, and returns how to measure the server's CPU for one load of a screen. */
async function prepare(site: Site, entryCount: number): Promise<(screen: Screen) => Promise<number>> {
  const startTime = await fillLedger(site, entryCount);

  function anyPlace(): Place {
    const index = Math.floor(Math.random() * entryCount);
    return {
      playerId: customerId(Math.floor(index / PRIZES_EACH)),
      startTime: new Date(startTime + index * ENTRY_GAP_MS),
    };
  }

  return async (screen) => {
    const readMeter = startMeter(site);
    let loads = 0;

    while (readMeter().serverCpuUs < CPU_US_PER_TURN) {
      await Promise.all(Array.from({ length: LOADS_AT_ONCE }, () => screen(site.operator, anyPlace())));
      loads += LOADS_AT_ONCE;
    }
    return readMeter().serverCpuUs / loads;
  };
}
