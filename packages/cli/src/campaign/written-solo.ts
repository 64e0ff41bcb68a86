// A campaign's solo terms as an operator writes them.
import { DEFAULT_GAMES_EACH, formatOdds } from "@ladders/back-office/solo-figures";
import { quoted } from "@ladders/board-input";
import { proto } from "@ladders/client";
import { soloTermsFromProto } from "@ladders/contracts";
import { checkSoloTerms, placePrizes, RuleError } from "@ladders/rules";
import { z } from "zod";
import { UsageError } from "../usage-error.js";
import { CENTS, COUNT, choice, FLAG, list, message, TEXT, TEXTS } from "./written-fields.js";

const ADVICE =
  "Change the chances or the number of rolls, or use a board on which games can reach more cells, such as board_name: classic";

const CHANCE = TEXT.transform((text, context) => {
  const chance = parseChance(text);
  if (chance > 0 && chance <= 1) return chance;

  context.addIssue(`must be a chance such as "1 in 20" or 5%, and not ${quoted(text)}`);
  return z.NEVER;
});

export const SOLO = message({
  board: message({
    size: COUNT,
    startCell: COUNT,
    snakes: list(message({ head: COUNT, tail: COUNT })),
    ladders: list(message({ bottom: COUNT, top: COUNT })),
  }),
  boardName: TEXT,
  rules: message({
    overshoot: choice(proto.Overshoot, "OVERSHOOT_"),
    singleJump: FLAG,
    diceCount: COUNT,
    diceFaces: COUNT,
    rollAgain: FLAG,
    thirdInARow: choice(proto.ThirdInARow, "THIRD_IN_A_ROW_"),
    entryRolls: list(COUNT),
  }),
  rolls: COUNT,
  keepPlace: FLAG,
  prizes: list(
    message({
      id: TEXT,
      title: TEXT,
      titles: TEXTS,
      cells: list(COUNT),
      chance: CHANCE,
      kind: choice(proto.PrizeKind, "PRIZE_KIND_"),
      cents: CENTS,
      stock: COUNT,
    }),
  ),
});

/** "1 in 1,000" has thousands, but "1 in 2,5" and a bare 5 could each mean two things, and give NaN or too much. */
function parseChance(written: string): number {
  const text = written.trim().toLowerCase();
  const [, wins, games] = /^(\d+) ?(?:in|\/) ?((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d{1,2})?)$/.exec(text) ?? [];
  if (games) return Number(wins) / Number(games.replaceAll(",", ""));

  const [, percent] = /^(\d+(?:\.\d+)?) ?%$/.exec(text) ?? [];
  if (percent) return Number(percent) / 100;
  return /^0?\.\d+$/.test(text) ? Number(text) : Number.NaN;
}

/** The terms as the API takes them, with cells for each prize that was given a chance, and a note for each of those. */
export function toSoloTerms(written: z.output<typeof SOLO>, gamesEach = DEFAULT_GAMES_EACH) {
  // `fromPartial` takes null for a default too, although its type doesn't say so.
  const solo = proto.SoloTerms.fromPartial(written as Partial<proto.SoloTerms>);
  const wanted = solo.prizes.map((prize, index) => ({
    ...prize,
    chance: written.prizes?.[index]?.chance ?? undefined,
  }));
  if (wanted.every(({ chance }) => chance === undefined)) return { solo, notes: [] };

  const torn = wanted.findIndex(({ chance, cells }) => chance && cells.length > 0);
  if (torn >= 0) throw new UsageError(`solo.prizes[${torn}] has both cells and a chance; remove one`);
  if (wanted.reduce((sum, { chance = 0 }) => sum + chance, 0) > 1 + 1e-9) {
    throw new UsageError(
      "the chances in solo.prizes add up to more than 100%, but a game gives at most one prize",
    );
  }

  const placed = placePrizes(checkedGame(solo), wanted, gamesEach);
  const misses = placed.flatMap(({ id, chance = 0, foundChance, isMissed }) =>
    isMissed ? `${id} wants ${formatOdds(chance)}, but the nearest found is ${formatOdds(foundChance)}` : [],
  );
  if (misses.length > 0)
    throw new UsageError(
      `no cells were found that give all the chances together: ${misses.join("; ")}. ${ADVICE}`,
    );

  const notes = placed.flatMap(({ id, chance, cells, foundChance }) =>
    chance === undefined
      ? []
      : `${id} gets the cells [${cells.join(", ")}], which make it ${formatOdds(foundChance)}`,
  );
  const prizes = solo.prizes.map((prize, index) => ({ ...prize, cells: [...(placed[index]?.cells ?? [])] }));
  return { solo: { ...solo, prizes }, notes };
}

/** The search needs a game that can be played. Its prizes are checked once they all have their cells. */
function checkedGame(solo: proto.SoloTerms) {
  try {
    const game = soloTermsFromProto(solo);
    checkSoloTerms({ ...game, prizes: [{ id: "any", cells: [] }] });
    return game;
  } catch (error) {
    throw error instanceof RuleError ? new UsageError(`solo.${error.message}`) : error;
  }
}
