// A campaign's terms while they are being edited: what was typed, whether or not it makes sense yet.
import { proto } from "@ladders/client/web";
import { DEFAULT_CAMPAIGN_CURRENCY, durationFromProto, soloTermsFromProto } from "@ladders/contracts";
import { type Board, type MoveRules, type PrizeKind, STANDARD_PRIZE_TABLE } from "@ladders/rules";
import { DEVICE_ZONE, formatDay } from "../formats.js";
import { writeCents } from "../read-numbers.js";

export type ByLanguage = Readonly<Record<string, string>>;

export interface DraftPrize {
  readonly id: string;
  readonly title: string;
  readonly titles: ByLanguage;
  readonly kind: PrizeKind;
  readonly value: string;
  readonly stock: string;
  readonly cells: string;
  readonly picture: string;
  /** Its stock, codes and winners are kept under its id, which therefore stays. */
  readonly isSaved: boolean;
}

/** It is plain JSON, so that a tab can keep it. */
export type Draft = ReturnType<typeof draftOf>;

export interface Editing {
  readonly draft: Draft;
  change(changes: Partial<Draft> | ((latest: Draft) => Partial<Draft>)): void;
}

/** What the editor calls each part of a draft. */
export const LABELS: Readonly<Record<keyof Draft, string>> = {
  id: "Id",
  title: "Title",
  titles: "Titles in other languages",
  currency: "Currency",
  budget: "Budget",
  paced: "Pacing",
  start: "Start",
  end: "End",
  timeZone: "Time zone",
  entriesPerDay: "Entries a day",
  entriesPerPlayer: "Entries in all",
  grantedEntries: "Granted entries",
  allowGuests: "Guests",
  conditionsVersion: "Version of the conditions",
  conditionsUrl: "Address of the conditions",
  conditionsUrls: "Conditions in other languages",
  game: "Game",
  board: "Board",
  rules: "House rules",
  rolls: "Rolls in a game",
  keepPlace: "Keeping the place",
  prizes: "Prizes",
  winnerPrize: "Prize for each winner",
  bumpers: "Bumper prizes",
  botsAfter: "Seconds before a bot joins",
  turnTimeout: "Seconds for each roll",
  logo: "Logo",
  accentColor: "Accent colour",
  backgroundColor: "Background colour",
  shopUrl: "Link back to the shop",
};

/** As a `datetime-local` field has it. */
export function writeTime(time: Date | undefined, zone: string): string {
  return time ? formatDay(time, zone, "yyyy-MM-dd'T'HH:mm") : "";
}

export function draftOf(campaign: proto.Campaign) {
  const { currency, timeZone, conditions, look } = campaign;
  const { winnerCents, bumperCents } = campaign.prizeTable ?? STANDARD_PRIZE_TABLE;
  const solo = soloTermsFromProto(campaign.solo ?? proto.SoloTerms.create());
  const pictures = new Map(Object.entries(look?.prizePictures ?? {}));

  const amount = (cents: number) => writeCents(cents, currency);
  const seconds = (wait: proto.Campaign["botsAfter"]) => (wait ? String(durationFromProto(wait) / 1000) : "");

  return {
    id: campaign.id,
    title: campaign.title,
    titles: campaign.titles as ByLanguage,
    currency,
    budget: amount(campaign.budgetCents),
    paced: campaign.paced,
    start: writeTime(campaign.startTime, timeZone),
    end: writeTime(campaign.endTime, timeZone),
    timeZone,
    entriesPerDay: String(campaign.entriesPerDay || ""),
    entriesPerPlayer: String(campaign.entriesPerPlayer || ""),
    grantedEntries: campaign.grantedEntries,
    allowGuests: campaign.allowGuests,
    conditionsVersion: conditions?.version ?? "",
    conditionsUrl: conditions?.url ?? "",
    conditionsUrls: (conditions?.urls ?? {}) as ByLanguage,

    game: (campaign.solo ? "solo" : "tables") as "solo" | "tables",
    /** A name, or a board that has none. */
    board: (solo.boardName || solo.board) as string | Board,
    rules: solo.rules as MoveRules,
    rolls: String(solo.rolls),
    keepPlace: solo.keepPlace,
    prizes: solo.prizes.map(
      ({ id, title, titles, kind, cents, stock, cells }): DraftPrize => ({
        id,
        title,
        titles,
        kind,
        value: amount(cents),
        stock: String(stock ?? ""),
        cells: cells.join(", "),
        picture: pictures.get(id) ?? "",
        isSaved: true,
      }),
    ),

    winnerPrize: amount(winnerCents),
    bumpers: bumperCents.map(amount).join(" "),
    botsAfter: seconds(campaign.botsAfter),
    turnTimeout: seconds(campaign.turnTimeout),

    logo: look?.logo ?? "",
    accentColor: look?.accentColor ?? "",
    backgroundColor: look?.backgroundColor ?? "",
    shopUrl: look?.shopUrl ?? "",
  };
}

export function newDraft(): Draft {
  const timeZone = DEVICE_ZONE.includes("/") && !DEVICE_ZONE.startsWith("Etc/") ? DEVICE_ZONE : "UTC";
  const campaign = proto.Campaign.create({ currency: DEFAULT_CAMPAIGN_CURRENCY, timeZone, entriesPerDay: 1 });
  return { ...draftOf(campaign), budget: "", game: "solo", prizes: [newPrize([])] };
}

export function newPrize(others: readonly DraftPrize[]): DraftPrize {
  let number = others.length + 1;
  while (others.some(({ id }) => id === `prize-${number}`)) number++;

  const empty = { title: "", titles: {}, value: "", stock: "", cells: "", picture: "" };
  return { ...empty, id: `prize-${number}`, kind: "item", isSaved: false };
}

export function changePrize({ change }: Editing, index: number, changes: Partial<DraftPrize>): void {
  change(({ prizes }) => ({
    prizes: prizes.map((prize, at) => (at === index ? { ...prize, ...changes } : prize)),
  }));
}

/** The parts in which they differ. */
export function differences(one: Draft, other: Draft): (keyof Draft)[] {
  const parts = Object.keys(LABELS) as (keyof Draft)[];
  return parts.filter((part) => JSON.stringify(one[part]) !== JSON.stringify(other[part]));
}

/** The latest terms, with the parts that `mine` has changed since `base`. */
export function mergeDrafts(base: Draft, mine: Draft, latest: Draft): Draft {
  return { ...latest, ...Object.fromEntries(differences(base, mine).map((part) => [part, mine[part]])) };
}
