import { TERMS } from "@ladders/prize-service";
import type { PrizeTable } from "@ladders/rules";
import { parseRequest } from "@ladders/service-kit";
import { printNotes } from "../text.js";
import { readPrizeTableFile } from "./terms-file.js";
import { toCampaign } from "./to-campaign.js";

/** The table in a campaign's terms, or in a file of its own. One that no campaign could have is refused. */
export async function readPrizeTable(file: string): Promise<PrizeTable> {
  const prizeTable = await readPrizeTableFile(file);
  if (!prizeTable) printNotes(["the terms have no prize_table, so this is the standard one"]);

  return parseRequest(TERMS.pick({ prizeTable: true }), toCampaign({ prizeTable }).campaign).prizeTable;
}
