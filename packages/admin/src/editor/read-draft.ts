// A draft as the API takes it. The first part that can't be read is refused by its label.
import { checkZone, readTime } from "@ladders/back-office/local-time";
import { InputError } from "@ladders/board-input";
import { proto } from "@ladders/client/web";
import { durationToProto, soloTermsToProto } from "@ladders/contracts";
import { type Board, checkSoloTerms, namedBoard, type SoloTerms } from "@ladders/rules";
import { itemsOf, readCents, readWhole } from "../read-numbers.js";
import { type ByLanguage, type Draft, type DraftPrize, draftOf, LABELS, writeTime } from "./draft.js";

/** The server works out from all of these together whether entries are limited. */
const ENTRY_FIELDS = ["entriesPerDay", "entriesPerPlayer", "unlimitedEntries", "grantedEntries"];

/** `saved` is the campaign that is being changed. */
export function readDraft(draft: Draft, saved?: proto.Campaign): proto.Campaign {
  const timeZone = checkZone(LABELS.timeZone, draft.timeZone.trim());
  const limitOf = (part: "entriesPerDay" | "entriesPerPlayer") =>
    draft[part].trim() ? readWhole(LABELS[part], draft[part]) : 0;
  const [entriesPerDay, entriesPerPlayer] = [limitOf("entriesPerDay"), limitOf("entriesPerPlayer")];

  function timeOf(edge: "start" | "end", savedTime: Date | undefined): Date | undefined {
    // The field shows no seconds, nor which of two hours is meant when summer time ends.
    if (timeZone === saved?.timeZone && draft[edge] === writeTime(savedTime, timeZone)) return savedTime;
    return draft[edge]
      ? readTime(draft[edge], { field: LABELS[edge], zone: timeZone, edge }).time
      : undefined;
  }

  if (!draft.budget.trim()) throw new InputError("give the campaign a budget");
  return {
    ...readShown(draft),
    timeZone,
    budgetCents: readCents(LABELS.budget, draft.budget, currencyOf(draft)),
    paced: draft.paced,
    startTime: timeOf("start", saved?.startTime),
    endTime: timeOf("end", saved?.endTime),
    entriesPerDay,
    entriesPerPlayer,
    grantedEntries: draft.grantedEntries,
    unlimitedEntries: !draft.grantedEntries && entriesPerDay === 0 && entriesPerPlayer === 0,
    allowGuests: draft.allowGuests,
    conditions: readConditions(draft),
  };
}

/** Only what customers see, which is enough for the odds and the preview. */
export function readShown(draft: Draft): proto.Campaign {
  return {
    ...proto.Campaign.create(),
    id: draft.id.trim(),
    title: draft.title.trim(),
    titles: filled(draft.titles),
    currency: currencyOf(draft),
    look: readLook(draft),
    ...(draft.game === "solo" ? { solo: soloTermsToProto(readSolo(draft)) } : readTables(draft)),
  };
}

/** The fields to update. Others stay as they are stored, whoever has set them. */
export function changedFields(saved: proto.Campaign, edited: proto.Campaign): string[] {
  const before = readDraft(draftOf(saved), saved);
  const fields = Object.keys({ ...before, ...edited }) as (keyof proto.Campaign)[];
  const changed: string[] = fields.filter(
    (field) => JSON.stringify(before[field]) !== JSON.stringify(edited[field]),
  );

  return changed.some((field) => ENTRY_FIELDS.includes(field))
    ? [...new Set([...changed, ...ENTRY_FIELDS])]
    : changed;
}

export function boardOf({ board }: Pick<Draft, "board">): Board {
  return typeof board === "string" ? namedBoard(board) : board;
}

/** The game without its prizes. */
export function readGame(draft: Draft): Omit<SoloTerms, "prizes"> {
  const { board, rules, keepPlace } = draft;
  const boardName = typeof board === "string" ? board : "";
  const game = {
    board: boardOf(draft),
    boardName,
    rules,
    keepPlace,
    rolls: readWhole(LABELS.rolls, draft.rolls),
  };

  checkSoloTerms({ ...game, prizes: [{ id: "any", cells: [] }] });
  return game;
}

function readSolo(draft: Draft): SoloTerms {
  const prizes = draft.prizes.map((prize, index) =>
    readPrize(prize, `Prize ${index + 1}`, currencyOf(draft)),
  );
  const terms = { ...readGame(draft), prizes };

  checkSoloTerms(terms);
  return terms;
}

function readPrize(
  { id, title, titles, kind, value, stock, cells }: DraftPrize,
  label: string,
  currency: string,
) {
  return {
    id: id.trim(),
    title: title.trim() || id.trim(),
    titles: filled(titles),
    kind,
    cents: readCents(`${label}'s value`, value.trim() || "0", currency),
    stock: stock.trim() ? readWhole(`${label}'s stock`, stock) : undefined,
    cells: itemsOf(cells).map((cell) => readWhole(`Each of ${label.toLowerCase()}'s cells`, cell)),
  };
}

function readTables(draft: Draft) {
  const cents = (label: string, text: string) => readCents(label, text, currencyOf(draft));

  function waitOf(part: "botsAfter" | "turnTimeout") {
    const text = draft[part].trim();
    if (!/^(\d{1,6}(\.\d+)?)?$/.test(text)) throw new InputError(`${LABELS[part]} must be a number`);
    return text ? durationToProto(Math.round(Number(text) * 1000)) : undefined;
  }

  // Only spaces part them, since "1,000" must not become two prizes.
  const bumpers = draft.bumpers.split(/\s+/).filter(Boolean);
  return {
    prizeTable: {
      winnerCents: cents(LABELS.winnerPrize, draft.winnerPrize),
      bumperCents: bumpers.map((text) => cents(LABELS.bumpers, text)),
    },
    botsAfter: waitOf("botsAfter"),
    turnTimeout: waitOf("turnTimeout"),
  };
}

function readConditions(draft: Draft): proto.Conditions | undefined {
  const [version, url, urls] = [
    draft.conditionsVersion.trim(),
    draft.conditionsUrl.trim(),
    filled(draft.conditionsUrls),
  ];
  return version || url ? { version, url, urls } : undefined;
}

function readLook({
  logo,
  accentColor,
  backgroundColor,
  shopUrl,
  game,
  prizes,
}: Draft): proto.Look | undefined {
  const pictured = game === "solo" ? prizes.filter(({ picture }) => picture) : [];
  const look = { logo, accentColor, backgroundColor, shopUrl: shopUrl.trim() };
  if (pictured.length === 0 && Object.values(look).every((part) => !part)) return undefined;

  return {
    ...look,
    prizePictures: Object.fromEntries(pictured.map(({ id, picture }) => [id.trim(), picture])),
  };
}

function currencyOf({ currency }: Draft): string {
  const code = currency.trim().toUpperCase();
  if (/^[A-Z]{3}$/.test(code)) return code;
  throw new InputError(`${LABELS.currency} must be a code of three letters, such as USD or EUR`);
}

function filled(texts: ByLanguage): Record<string, string> {
  const trimmed = Object.entries(texts).map(([language, text]) => [language, text.trim()]);
  return Object.fromEntries(trimmed.filter(([, text]) => text));
}
