// Solo campaigns whose stocks, budgets and entries are so tight that customers keep racing for the last of them.
import { type LaddersClient, LaddersError, proto } from "@ladders/client";
import type { SoloCampaignHistory, SoloGame, SoloPrize } from "../checker/history.js";
import { readEntriesLeft, zoneAtNoon } from "./campaigns.js";
import type { Clients } from "./clients.js";
import { NO_ANSWER } from "./play-campaign.js";
import type { Random } from "./random.js";

/** So few that two devices often ask for the same game. */
const CUSTOMERS = 16;

const OTHER_COMMITMENT = "0".repeat(64);

const REFUSALS = ["OFFER_CHANGED", "ENTRY_LIMIT_REACHED", "CAMPAIGN_SPENT"];

/** Two rolls on a bare board end on these cells in 4, 3 and 2 of 36 games, and the stocks are in that proportion. */
const PRIZES = [
  { id: "cash", kind: "cash", cents: 100, cell: 9, share: 4, outcome: "cash won" },
  { id: "voucher", kind: "code", cents: 70, cell: 10, share: 3, outcome: "codes won" },
  { id: "mug", kind: "item", cents: 30, cell: 11, share: 2, outcome: "items won" },
] as const;
const GAMES_PER_SHARE = 36;

const KINDS = {
  cash: proto.PrizeKind.PRIZE_KIND_CASH,
  code: proto.PrizeKind.PRIZE_KIND_CODE,
  item: proto.PrizeKind.PRIZE_KIND_ITEM,
};

type SoloCampaign = Awaited<ReturnType<typeof openSoloCampaign>>;

/** One in three has a limit on entries, and the others have grants. The first are small, for the sake of a short run. */
export async function openSoloCampaign(clients: Clients, number: number, random: Random) {
  const { operator, signal } = clients;
  const id = `solo-${number}`;
  const shares = random.between(1, Math.min(number, 20));

  const prizes: SoloPrize[] = PRIZES.map(({ id: prizeId, kind, cents, share }) => {
    const stock = share * shares;
    const codes = kind === "code" ? Array.from({ length: stock }, (_, index) => `${id}-${index}`) : undefined;
    return { id: prizeId, kind, cents, stock, codes };
  });
  const worthCents = prizes.reduce((total, { cents, stock }) => total + cents * stock, 0);
  const budgetCents = Math.round((worthCents * random.between(70, 110)) / 100);

  const entryLimit = number % 3 === 0 ? Math.ceil((shares * GAMES_PER_SHARE) / CUSTOMERS) : undefined;
  const limit = entryLimit
    ? { [random.pick(["entriesPerDay", "entriesPerPlayer"])]: entryLimit }
    : { grantedEntries: true };

  const solo = {
    board: { size: 20 },
    rolls: 2,
    prizes: prizes.map(({ id, kind, cents, stock, codes }, index) => ({
      id,
      cents,
      kind: KINDS[kind],
      cells: [PRIZES[index].cell],
      stock: codes ? undefined : stock,
    })),
  };
  const campaign = { id, budgetCents, solo, timeZone: zoneAtNoon().timeZone, ...limit };
  await operator.campaign.createCampaign({ campaign }, { signal });
  for (const { id: prizeId, codes } of prizes)
    if (codes) await operator.campaign.addCodes({ campaignId: id, prizeId, codes }, { signal });

  const history: SoloCampaignHistory = {
    id,
    budgetCents,
    prizes,
    entryLimit,
    grants: [],
    answers: [],
    wasToldSpent: false,
  };
  clients.soloCampaigns.push(history);

  const customers = customersOf(clients).map((client) => ({ client, nextNumber: 1 }));
  const hasPlayedAll = ({ nextNumber }) => nextNumber > (entryLimit ?? Number.POSITIVE_INFINITY);
  return { id, history, customers, isOver: () => history.wasToldSpent || customers.every(hasPlayedAll) };
}

/** A customer asks for their next game, or for an earlier one again. Some ask twice at once, hang up, or repeat an old offer. */
export async function playSoloGame(clients: Clients, campaign: SoloCampaign, random: Random): Promise<void> {
  const { outcomes, signal } = clients;
  const { id: campaignId, history } = campaign;
  const customer = random.pick(campaign.customers);
  const { client } = customer;

  async function play(request: Partial<proto.PlaySoloRequest>, options?: object): Promise<void> {
    const clientSeed = String(random.between(1, 1e9));
    try {
      const { game } = await client.campaign.playSolo(
        { campaignId, clientSeed, ...request },
        { signal, ...options },
      );
      history.answers.push(plainGame(game));
      countGame(clients, game, game.clientSeed !== clientSeed);
      customer.nextNumber = Math.max(customer.nextNumber, game.number + 1);
    } catch (error) {
      const reason = error instanceof LaddersError ? error.reason : "";
      const hasHungUp = options && NO_ANSWER.includes(reason);
      if (!hasHungUp && !REFUSALS.includes(reason)) throw error;

      outcomes[hasHungUp ? "solo games given up" : reason]++;
      if (reason === "ENTRY_LIMIT_REACHED" && !history.entryLimit)
        await buy(clients, history, client, random);
      if (reason === "CAMPAIGN_SPENT" && !history.wasToldSpent) outcomes["solo campaigns spent"]++;
      if (reason === "CAMPAIGN_SPENT") history.wasToldSpent = true;
    }
  }

  const number = customer.nextNumber;
  const habit = random.between(1, 100);

  if (habit <= 3) await play({ number }, { retry: false, timeoutMs: random.between(1, 10) });
  else if (habit <= 6) await play({ number: random.between(1, number) });
  else if (habit <= 12) await Promise.all([play({ number }), play({ number })]);
  else if (habit <= 14) await play({ number, diceCommitment: OTHER_COMMITMENT });
  else if (habit <= 24) {
    const { soloOffer } = await client.campaign.getCampaign({ campaignId }, { signal });
    await play({
      number: soloOffer.number,
      diceCommitment: soloOffer.diceCommitment,
      prizeIds: soloOffer.prizeIds,
    });
  } else await play({ number });
}

function countGame({ outcomes }: Clients, { prizeId, prizeIds }: proto.SoloGame, isRepeat: boolean): void {
  outcomes[isRepeat ? "solo games asked for again" : "solo games answered"]++;
  if (isRepeat) return;

  if (prizeId) outcomes[PRIZES.find(({ id }) => id === prizeId).outcome]++;
  if (prizeIds.length < PRIZES.length) outcomes["solo games after a prize ran out"]++;
}

/** The shop grants entries for a purchase, at times twice at once. It refunds some while the customer plays on. */
async function buy(
  { operator, outcomes, signal }: Clients,
  { id: campaignId, grants, prizes }: SoloCampaignHistory,
  { playerId }: LaddersClient,
  random: Random,
): Promise<void> {
  const grant = { playerId, count: random.between(1, prizes[0].stock), revokedCount: 0 };
  const requestId = `receipt-${grants.push(grant)}`;
  const send = () =>
    operator.campaign.grantEntries({ campaignId, playerId, count: grant.count, requestId }, { signal });

  await Promise.all(random.chance(0.3) ? [send(), send()] : [send()]);
  outcomes["entries granted"] += grant.count;
  if (!random.chance(0.2)) return;

  const revoked = await operator.campaign.revokeGrant({ campaignId, requestId }, { signal });
  grant.revokedCount = revoked.grant.revokedCount;
  outcomes["grants revoked"]++;
}

export async function readSoloCampaign(
  clients: Clients,
  campaignId: string,
): Promise<SoloCampaignHistory["stored"]> {
  const { campaign: calls } = clients.operator;
  const customers = customersOf(clients);
  const storedGames: SoloGame[] = [];

  for (const { playerId } of customers) {
    let pageToken = "";
    do {
      const page = await calls.listSoloGames({ campaignId, playerId, pageSize: 100, pageToken });
      storedGames.push(...page.games.map(plainGame));
      pageToken = page.nextPageToken;
    } while (pageToken);
  }

  const { paidCents, games, entries, players, prizes } = await calls.getCampaignReport({ campaignId });
  return {
    games: storedGames,
    entriesLeft: await readEntriesLeft(customers, campaignId),
    report: { paidCents, games, entries, players, given: prizes.map(({ given }) => given) },
  };
}

function customersOf({ players }: Clients): LaddersClient[] {
  return players.slice(0, CUSTOMERS);
}

function plainGame(game: proto.SoloGame): SoloGame {
  const { playerId, number, time, clientSeed, diceSeed, fromCell, moves, prizeIds, prizeId, code } = game;
  const cells = [fromCell, ...moves.map(({ toCell }) => toCell)];
  return { playerId, number, time: time.getTime(), clientSeed, diceSeed, cells, prizeIds, prizeId, code };
}
