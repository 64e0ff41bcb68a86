// Limits the rate of the calls that players and anonymous callers can make. Each counts against the caller's reads.
import type { proto } from "@ladders/contracts";
import { type Call, type Handlers, type ReadPacer, readerOf } from "@ladders/service-kit";

type PrizeHandlers = Handlers<proto.PrizeServiceDefinition>;
type CampaignHandlers = Handlers<proto.CampaignServiceDefinition>;

/** This many items of a page count as one more read. */
const ITEMS_PER_READ = 4;

export function pacePrizeReads(reads: ReadPacer, handlers: PrizeHandlers): PrizeHandlers {
  return {
    ...handlers,
    getWallet: paced(reads, handlers.getWallet),
    listPayouts: paced(reads, handlers.listPayouts, (page) => page.payouts),
    listWalletEntries: paced(reads, handlers.listWalletEntries, (page) => page.entries),
    getLeaderboard: paced(reads, handlers.getLeaderboard, (page) => page.entries),
    getPrizeTable: paced(reads, handlers.getPrizeTable),
  };
}

export function paceCampaignReads(reads: ReadPacer, handlers: CampaignHandlers): CampaignHandlers {
  return {
    ...handlers,
    getCampaign: paced(reads, handlers.getCampaign),
    listCampaigns: paced(reads, handlers.listCampaigns, (page) => page.campaigns),
    playSolo: paced(reads, handlers.playSolo),
    listSoloGames: paced(reads, handlers.listSoloGames, (page) => page.games),
    acceptConditions: paced(reads, handlers.acceptConditions),
    getPicture: paced(reads, handlers.getPicture),
  };
}

function paced<Request, Response>(
  reads: ReadPacer,
  handler: (request: Request, call: Call) => Response | Promise<Response>,
  itemsOf?: (response: Response) => readonly unknown[] | undefined,
) {
  return (request: Request, call: Call) =>
    reads.run(readerOf(call), call, async (charge) => {
      const response = await handler(request, call);
      charge((itemsOf?.(response)?.length ?? 0) / ITEMS_PER_READ);
      return response;
    });
}
