const ADJECTIVES = [
  "Lucky",
  "Nimble",
  "Plucky",
  "Dapper",
  "Merry",
  "Bold",
  "Sly",
  "Jolly",
  "Swift",
  "Daring",
];
const ANIMALS = [
  "Otter",
  "Gecko",
  "Heron",
  "Badger",
  "Lemur",
  "Marmot",
  "Puffin",
  "Mongoose",
  "Ibex",
  "Wren",
];

/** A name that saves a newcomer from typing one. */
export function suggestName(): string {
  return [ADJECTIVES, ANIMALS].map((words) => words[Math.floor(Math.random() * words.length)]).join(" ");
}
