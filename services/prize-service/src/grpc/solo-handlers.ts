import type { proto } from "@ladders/contracts";
import { MAX_SOLO_PRIZES } from "@ladders/rules";
import {
  campaignIdField,
  type Handlers,
  optionalIdField,
  pageSizeField,
  parseRequest,
  textField,
} from "@ladders/service-kit";
import { z } from "zod";
import type { Campaigns } from "../campaigns/campaigns.js";
import type { Codes } from "../solo/codes.js";
import type { SoloGames } from "../solo/solo-games.js";
import { withoutSecretCode } from "./access.js";
import { codeField, pageTokenField, prizeIdField } from "./requests.js";

const MAX_CODES = 10_000;
const CODES_PROBLEM = `must list 1 to ${MAX_CODES} codes`;

const CAMPAIGN_ID = z.object({ campaignId: campaignIdField });

const PLAY_SOLO = CAMPAIGN_ID.extend({
  number: z.int().min(1, "is required: give that of the solo_offer from GetCampaign"),
  clientSeed: textField(128),
  diceCommitment: z.string(),
  prizeIds: z.array(z.string()).max(MAX_SOLO_PRIZES, `must have at most ${MAX_SOLO_PRIZES} ids`),
});

const ADD_CODES = CAMPAIGN_ID.extend({
  prizeId: prizeIdField,
  codes: z.array(codeField).min(1, CODES_PROBLEM).max(MAX_CODES, CODES_PROBLEM),
});

export function soloHandlers(campaigns: Campaigns, soloGames: SoloGames, codes: Codes, maxPageSize: number) {
  const listGames = CAMPAIGN_ID.extend({
    playerId: optionalIdField,
    pageSize: pageSizeField(maxPageSize),
    pageToken: pageTokenField,
    number: z.int().min(0, "must not be negative"),
  });

  return {
    playSolo: async (request, { caller }) => ({
      game: await soloGames.play(parseRequest(PLAY_SOLO, request), caller),
    }),

    async listSoloGames(request, { caller }) {
      const { campaignId, playerId, pageSize, pageToken, number } = parseRequest(listGames, request);
      await campaigns.get(campaignId);

      async function list(newest: number | undefined, count: number) {
        const page = await soloGames.history.list(campaignId, playerId || caller.id, newest, count);
        return { ...page, games: page.games.map((game) => withoutSecretCode(game, caller)) };
      }

      if (number > 0) {
        const { games } = await list(number, 1);
        return { games: games.filter((game) => game.number === number), nextPageToken: "" };
      }

      const { games, nextNumber } = await list(pageToken, pageSize);
      return { games, nextPageToken: nextNumber > 0 ? String(nextNumber) : "" };
    },

    async addCodes(request, { caller }) {
      const { campaignId, prizeId, codes: given } = parseRequest(ADD_CODES, request);
      return codes.add(await campaigns.get(campaignId), prizeId, given, caller);
    },

    async renewSoloSeeds(request, { caller }) {
      const { id } = await campaigns.get(parseRequest(CAMPAIGN_ID, request).campaignId);
      await soloGames.editions.renew(id, { actor: caller });
      return {};
    },
  } satisfies Partial<Handlers<proto.CampaignServiceDefinition>>;
}
