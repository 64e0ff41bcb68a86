// What a server shows an operator. A release is read in this way before it stops, and today's code after.
import { proto, watchGame } from "@ladders/client";

export async function readGame(operator, gameId: string) {
  const { game } = await operator.game.getGame({ gameId });

  const events = [];
  for await (const event of watchGame(operator, gameId)) {
    events.push(proto.GameEvent.toJSON(event));
    if (event.sequence === game.sequence) break;
  }
  return { game: proto.Game.toJSON({ ...game, serverTime: undefined }), events };
}

export async function readLedger({ prize }) {
  const { entries } = await prize.listLedgerEntries({ pageSize: 100 });
  return entries.map(proto.LedgerEntry.toJSON);
}

export async function readWallets({ prize }, playerId: string) {
  const { currencies } = await prize.getWallet({ playerId });
  return Promise.all(currencies.map((currency) => prize.getWallet({ playerId, currency })));
}

/** The rows of both leaderboards that the story fills. */
export async function readLeaders({ prize }) {
  const boards = await Promise.all(["PLAY", "USD"].map((currency) => prize.getLeaderboard({ currency })));
  return boards.flatMap(({ entries }) => entries);
}

/** The forecast is left out, since it depends on the day. */
export async function readReport({ campaign }, campaignId: string) {
  const report = await campaign.getCampaignReport({ campaignId });
  return proto.GetCampaignReportResponse.toJSON({ ...report, forecastSpentTime: undefined });
}
