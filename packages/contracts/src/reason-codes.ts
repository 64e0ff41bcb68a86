// Games and records store why they are practice, or were abandoned, as a sentence. The codes are looked up from those,
// so a sentence that any release has stored must stay in these tables.

const PRACTICE_CODES = [
  ["Games with house rules pay no prizes", "HOUSE_RULES"],
  ["Its creator turned prizes off", "PRIZES_OFF"],
  ["Games with turn-based play pay no prizes", "TURN_BASED"],
  ["Games with a custom board pay no prizes", "CUSTOM_BOARD"],
  ["Games with a chosen board seed pay no prizes", "BOARD_SEED"],
  ["Games with custom move rules pay no prizes", "MOVE_RULES"],
  ["Games with scripted dice pay no prizes", "SCRIPTED_DICE"],
  ["Games with a custom turn timeout pay no prizes", "TURN_TIMEOUT"],
  ["This server pays no prizes", "SERVER_PAYS_NONE"],
  ["Only games that an operator creates pay prizes here", "OPERATORS_ONLY"],
  ["The prize budget has been spent", "BUDGET_SPENT"],
] as const;

const ABANDON_CODES = [
  ["No player is left", "DESERTED"],
  ["Nobody won in 10000 moves", "TOO_MANY_MOVES"],
  ["The lobby didn't start within 30 minutes", "LOBBY_EXPIRED"],
  ["The lobby has had all the joins that it can take", "TOO_MANY_JOINS"],
  ["The campaign hasn't started yet", "CAMPAIGN_NOT_STARTED"],
  ["The campaign is paused", "CAMPAIGN_PAUSED"],
  ["The campaign has paid out its budget", "CAMPAIGN_SPENT"],
  ["The campaign has ended", "CAMPAIGN_ENDED"],
] as const;

export type PracticeCode = (typeof PRACTICE_CODES)[number][1] | "OTHER";
export type AbandonCode = (typeof ABANDON_CODES)[number][1] | "CANCELLED";

/** Empty for a game that pays, which has no reason. */
export function practiceCodeOf(reason: string): PracticeCode | "" {
  if (reason === "") return "";
  return PRACTICE_CODES.find(([sentence]) => sentence === reason)?.[1] ?? "OTHER";
}

export function abandonCodeOf(reason: string): AbandonCode {
  return ABANDON_CODES.find(([sentence]) => sentence === reason)?.[1] ?? "CANCELLED";
}
