// The commands that set a campaign's terms.
import type { LaddersClient, proto } from "@ladders/client";
import type { Command } from "commander";
import { campaignJson, describeCampaign } from "../../campaign/describe.js";
import { readPictures } from "../../campaign/picture-files.js";
import { FILE_HELP, readTermsFile, type WrittenTerms } from "../../campaign/terms-file.js";
import { givenOnly, toCampaign } from "../../campaign/to-campaign.js";
import { wholeNumber } from "../../options.js";
import { asOperator, OPERATOR_HELP } from "../../remote/as-operator.js";
import { addServerOptions, type ClientOptions } from "../../remote/server.js";
import { printLines, printNotes } from "../../text.js";
import { UsageError } from "../../usage-error.js";

const JSON_HELP = "print the campaign as JSON";

const TIMES_HELP = `${OPERATOR_HELP}

A time with no offset is read in the campaign's time zone. A bare start date is the start of that day, and
a bare end date is the end of that day.`;

const CREATE_HELP = `${TIMES_HELP} Creating the same campaign again changes nothing.

Example:
  ladders campaign create spring.json`;

const UPDATE_HELP = `${TIMES_HELP} Terms that aren't given stay as they are.
A file with an etag, as --json prints it, is refused if somebody has changed the terms since.

Examples:
  ladders campaign update spring --budget-cents 7500000 --end-time 2027-04-04
  ladders campaign update spring spring.json`;

const parseCents = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const parseCount = wholeNumber(0, 2 ** 31 - 1);

interface UpdateOptions extends ClientOptions, Omit<WrittenTerms, "id" | "prizeTable" | "paused" | "etag"> {
  readonly winnerCents?: number;
  readonly bumperCents?: number[];
}

export function addCreate(campaign: Command): void {
  addServerOptions(campaign.command("create"), CREATE_HELP)
    .description("create a campaign from a file of its terms")
    .argument("<file>", FILE_HELP)
    .option("--json", JSON_HELP)
    .action(create);
}

export function addUpdate(campaign: Command): void {
  addServerOptions(campaign.command("update"), UPDATE_HELP)
    .description("change the terms that a file or the flags give")
    .argument("<id>")
    .argument("[file]", FILE_HELP)
    .option("--title <text>", "what players see")
    .option("--budget-cents <cents>", "the most that the campaign pays", parseCents)
    .option("--winner-cents <cents>", "what every winner gets, in new games", parseCents)
    .option(
      "--bumper-cents <cents...>",
      "the bumper prizes of new games, from the shortest game on",
      (text, earlier: number[] = []) => [...earlier, parseCents(text)],
    )
    .option("--start-time <time>", "when players may first enter")
    .option("--end-time <time>", 'from when nobody may enter, or "never"')
    .option("--time-zone <zone>", "where a day begins, such as Europe/Paris")
    .option(
      "--entries-per-day <count>",
      "for each player; 0 lifts this limit, if the other stays",
      parseCount,
    )
    .option("--entries-per-player <count>", "in all; 0 lifts this limit", parseCount)
    .option("--unlimited-entries", "lift both limits, so that one player can win the whole budget")
    .option("--no-unlimited-entries", "go back to one entry a day, unless a limit is given")
    .option("--bots-after <wait>", 'how long a lone player waits for a bot, such as 30s, or "never"')
    .option(
      "--turn-timeout <wait>",
      'how long a player has to roll, such as 30s, or "default" for the server\'s',
    )
    .option("--granted-entries", "give players only the entries that are granted to them")
    .option("--no-granted-entries", "let players enter without a grant")
    .option("--paced", "spread the budget and the stocks evenly over the days")
    .option("--no-paced", "offer all of the budget and the stocks at once")
    .option("--allow-guests", "let guests enter")
    .option("--no-allow-guests", "keep guests out")
    .option("--json", JSON_HELP)
    .action(update);
}

export function addPauseAndResume(campaign: Command): void {
  const commands = [
    ["pause", true, "let nobody enter; games under way are played and paid"],
    ["resume", false, "let players enter again"],
  ] as const;

  for (const [name, paused, description] of commands) {
    addServerOptions(campaign.command(name), OPERATOR_HELP)
      .description(description)
      .argument("<id>")
      .option("--json", JSON_HELP)
      .action((id: string, options: ClientOptions) => change(id, { paused }, options));
  }
}

async function create(file: string, options: ClientOptions): Promise<void> {
  const { terms, pictures } = await readPictures(await readTermsFile(file), file);
  const { campaign, notes } = toCampaign(terms);
  printNotes(notes);

  const response = await asOperator(options, async (client) => {
    await addPictures(client, pictures);
    return client.campaign.createCampaign({ campaign });
  });
  print(response, options);
}

async function update(id: string, file: string | undefined, options: UpdateOptions): Promise<void> {
  const { host, portBase, json, winnerCents, bumperCents, ...flags } = options;
  const hasPrizes = winnerCents !== undefined || bumperCents !== undefined;
  const flagged: WrittenTerms = { ...flags, ...(hasPrizes && { prizeTable: { winnerCents, bumperCents } }) };
  if (file !== undefined && Object.keys(flagged).length > 0) {
    throw new UsageError("give the terms in a file or as flags, not both");
  }

  const { terms, pictures } =
    file === undefined
      ? { terms: flagged, pictures: [] }
      : await readPictures(await readTermsFile(file), file);
  const { id: writtenId, ...changes } = terms;
  if (writtenId && writtenId !== id) {
    throw new UsageError(`the file's id is ${writtenId}, not ${id}, and an id can't be changed`);
  }
  await change(id, changes, options, pictures);
}

async function change(
  id: string,
  { etag, ...changes }: WrittenTerms,
  options: ClientOptions,
  pictures: readonly Buffer[] = [],
): Promise<void> {
  const updateMask = Object.keys(givenOnly(changes));
  if (updateMask.length === 0) throw new UsageError("give a term to change, in a file or as a flag");

  const response = await asOperator(options, async (client) => {
    const current = await client.campaign.getCampaign({ campaignId: id });
    const { campaign, notes } = toCampaign({ ...changes, id }, current.campaign);
    printNotes(notes);

    await addPictures(client, pictures);
    return client.campaign.updateCampaign({ campaign, updateMask, etag: etag ?? "" });
  });
  print(response, options);
}

async function addPictures({ campaign }: LaddersClient, pictures: readonly Buffer[]): Promise<void> {
  for (const data of pictures) await campaign.addPicture({ data });
}

function print({ campaign }: { campaign?: proto.Campaign | undefined }, { json }: ClientOptions): void {
  if (!campaign) throw new Error("the server answered without a campaign");

  if (json) console.log(JSON.stringify({ campaign: campaignJson(campaign) }));
  else printLines(describeCampaign(campaign));
}
