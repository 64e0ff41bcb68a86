import type { Command } from "commander";
import { addCodes } from "./codes.js";
import { addForecast } from "./forecast.js";
import { addGames } from "./games.js";
import { addGrantAndRevoke } from "./grants.js";
import { addList, addReport } from "./report.js";
import { addCreate, addPauseAndResume, addUpdate } from "./terms.js";

const HELP = `
A campaign's file is a Campaign in proto JSON, or the same in YAML:
  {"id": "spring", "budget_cents": 5000000, "time_zone": "Europe/Paris",
   "start_time": "2027-03-01", "end_time": "2027-03-28", "entries_per_day": 1}

Examples:
  ladders campaign forecast spring.json
  ladders campaign create spring.json
  ladders campaign report spring`;

export function define(campaign: Command): void {
  campaign.addHelpText("after", HELP);

  addForecast(campaign);
  addCreate(campaign);
  addUpdate(campaign);
  addPauseAndResume(campaign);
  addCodes(campaign);
  addGrantAndRevoke(campaign);
  addGames(campaign);
  addList(campaign);
  addReport(campaign);
}
