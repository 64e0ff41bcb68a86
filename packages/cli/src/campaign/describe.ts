// A campaign for people and for programs.

import { formatTime } from "@ladders/back-office/local-time";
import { proto } from "@ladders/client";
import { durationFromProto, formatMoney } from "@ladders/contracts";
import { formatFacts, plural } from "../text.js";

/** "open", "paused". */
export function stateOf({ state }: proto.Campaign): string {
  return proto.campaignStateToJSON(state).replace("CAMPAIGN_STATE_", "").toLowerCase();
}

/** Proto JSON that keeps the fields that are 0 or false. */
export function campaignJson(campaign: proto.Campaign) {
  const { state, ...rest } = campaign;
  const solo = rest.solo && proto.SoloTerms.toJSON(rest.solo);
  const terms = {
    ...rest,
    solo,
    botsAfter: secondsOf(rest.botsAfter),
    turnTimeout: secondsOf(rest.turnTimeout),
  };
  return state ? { ...terms, state: proto.campaignStateToJSON(state) } : terms;
}

/** "30s", as in proto JSON. */
function secondsOf(wait: proto.Campaign["botsAfter"]): string | undefined {
  return wait && `${durationFromProto(wait) / 1000}s`;
}

export function describeCampaign(campaign: proto.Campaign): string[] {
  return [`Campaign ${campaign.id} is ${stateOf(campaign)}.`, ...describeTerms(campaign)];
}

/** Amounts are shown in whole units, such as dollars, so that a budget that was written in those is noticed. */
export function describeTerms(campaign: proto.Campaign): string[] {
  const { title, budgetCents, startTime, endTime, timeZone, entriesPerDay, entriesPerPlayer } = campaign;
  const { solo, conditions, grantedEntries } = campaign;
  const money = (cents: number) => formatMoney(cents, campaign.currency);
  const limits = [
    ...(grantedEntries ? ["those that are granted"] : []),
    ...(entriesPerDay > 0 ? [`${entriesPerDay} a day`] : []),
    ...(entriesPerPlayer > 0 ? [`${entriesPerPlayer} in all`] : []),
  ];

  return formatFacts({
    Title: title || campaign.id,
    Currency: campaign.currency,
    Budget: money(budgetCents),
    ...(campaign.paced && { Paced: "evenly over its days" }),
    ...(solo ? soloFacts(solo, money) : tableFacts(campaign, money)),
    Start: startTime ? formatTime(startTime, timeZone) : "at once",
    End: endTime ? formatTime(endTime, timeZone) : "never",
    "Time zone": timeZone,
    Entries: limits.length > 0 ? `${limits.join(" and ")}, for each player` : "no limit",
    Guests: campaign.allowGuests ? "may enter" : "may not enter",
    ...(conditions && { Conditions: `version ${conditions.version}, at ${conditions.url}` }),
    ...(!solo && {
      Bots: campaign.botsAfter
        ? `one joins a player who has waited alone for ${secondsOf(campaign.botsAfter)}`
        : "none",
    }),
    ...(campaign.turnTimeout && { Clock: `${secondsOf(campaign.turnTimeout)} for each roll` }),
    ...(campaign.paused && { Paused: "yes" }),
  });
}

type Money = (cents: number) => string;

function tableFacts({ prizeTable }: proto.Campaign, money: Money): Record<string, string> {
  const { winnerCents = 0, bumperCents = [] } = prizeTable ?? {};
  return {
    Prize: `${money(winnerCents)} for each winner`,
    Bumpers: bumperCents.map(money).join("  ") || "none",
  };
}

function soloFacts(solo: proto.SoloTerms, money: Money): Record<string, string> {
  const { board, boardName, rolls, keepPlace } = solo;
  const where = boardName ? `the ${boardName} board` : `a board of ${board?.size} cells`;

  const prizes = solo.prizes.map(({ id, kind, cents, cells, stock }, index) => {
    const kindName = proto.prizeKindToJSON(kind).replace("PRIZE_KIND_", "").toLowerCase();
    const place = cells.length > 0 ? `on ${cells.join(", ")}` : "as the consolation";
    return [
      `Prize ${index + 1}`,
      `${id} (${kindName}, ${money(cents)}) ${place}${stock === undefined ? "" : `; ${stock} in all`}`,
    ];
  });
  return {
    Game: `solo, of up to ${plural(rolls, "roll")} on ${where}${keepPlace ? ", from where the last one ended" : ""}`,
    ...Object.fromEntries(prizes),
  };
}
