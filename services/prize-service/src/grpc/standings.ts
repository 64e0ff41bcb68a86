// Works out which standings a GetLeaderboard request asks for.
import { invalidField } from "@ladders/service-kit";
import type { Admissions } from "../campaigns/admissions.js";
import { mondayOf, parseDate } from "../campaigns/calendar.js";
import type { Ledger } from "../ledger/ledger.js";
import type { Ranking } from "../ledger/standings.js";

interface Scope {
  readonly currency?: string | undefined;
  readonly campaignId: string;
  readonly day: string;
  readonly week: string;
}

export async function chooseStandings(
  scope: Scope,
  ledger: Ledger,
  admissions: Admissions,
): Promise<Ranking> {
  const { campaignId, day, week } = scope;

  if (!campaignId) {
    if (day || week) throw invalidField(day ? "day" : "week", "needs a campaign_id");
    const currency = scope.currency ?? (await ledger.defaultCurrency());
    return { currency };
  }

  const { currency, date: today } = await admissions.today(campaignId);
  if ((scope.currency ?? currency) !== currency) {
    throw invalidField("currency", `must be ${currency}, in which campaign ${campaignId} pays`);
  }
  return { currency, campaignId, period: periodOf(scope, today) };
}

function periodOf({ day, week }: Scope, today: string): string {
  const dateOf = (text: string) => (text === "today" ? today : parseDate(text));
  if (day && week) throw invalidField("week", "must not be given with a day");

  if (week) {
    const date = dateOf(week);
    if (!date) throw invalidField("week", "must be a date like 2027-02-01, a week like 2027-W05, or today");
    return `week:${mondayOf(date)}`;
  }
  if (!day) return "all";

  const date = dateOf(day);
  if (!date || day.includes("W")) throw invalidField("day", "must be a date like 2027-02-01, or today");
  return date;
}
