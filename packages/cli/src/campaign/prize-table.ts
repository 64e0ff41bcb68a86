import { TERMS } from "@ladders/prize-service";
import { parseRequest } from "@ladders/service-kit";
import { printNotes } from "../text.js";
import { readPrizeTableFile } from "./terms-file.js";
import { toCampaign } from "./to-campaign.js";

/** The table in a campaign's terms, or in a file of its own, with its currency. One that no campaign could have is refused. */
export async function readPrizeTable(file: string) {
  const { prizeTable, currency } = await readPrizeTableFile(file);
  if (!prizeTable) printNotes(["the terms have no prize_table, so this is the standard one"]);

  const { campaign } = toCampaign({ prizeTable, currency });
  return parseRequest(TERMS.pick({ prizeTable: true, currency: true }), campaign);
}
