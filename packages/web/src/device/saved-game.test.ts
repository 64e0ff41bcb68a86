import { proto } from "@ladders/client/web";
import { namedBoard, STANDARD_RULES } from "@ladders/rules";
import { expect, test } from "vitest";
import { type OpenGame, openGame, textOf } from "./saved-game.js";
import "../language/testing/speak-english.js";

// As version 1 stores a game. Browsers keep these, so it must go on opening to the same position.
const VERSION_1 =
  '{"version":1,"boardKind":"own","board":{"size":30,"startCell":0,"snakes":[{"head":17,"tail":5}],"ladders":[{"bottom":3,"top":16}]},"rules":{"overshoot":"bounce","singleJump":false,"diceCount":1,"diceFaces":6,"rollAgain":true},"tableRules":{"bump":true,"playForPlaces":true},"people":["Ann","Ben"],"bots":1,"diceSeed":"0123","moves":7}';

const saved = {
  boardKind: "quick",
  board: namedBoard("quick"),
  rules: STANDARD_RULES,
  people: ["Ann"],
  bots: 0,
  diceSeed: "ab",
  moves: 0,
};
const positionOf = ({ log }) => log.game.seats.map(({ name, cell, moves }) => `${name} ${cell} ${moves}`);

test("a game of version 1 opens where it was left, with no clock and no prize", () => {
  const open = openGame(VERSION_1);

  expect(positionOf(open)).toEqual(["Ann 16 3", "Ben 7 2", "Rattle (bot) 5 2"]);
  expect(open.log.game).toMatchObject({ paysPrizes: false, turnTimeout: undefined });
  expect(textOf(open.saved)).toBe(VERSION_1);
});

test.each([
  [["Ann"], 0, undefined, 1],
  [["Ann"], 4, { bump: true, playForPlaces: true }, 4],
  [["Ann", "Ann", "Ben", "Cleo", "Dev"], 0, undefined, 1],
])(
  "%j and %i bots play to the end, and a reload changes nothing on the way",
  (people, bots, tableRules, home) => {
    let open = undefined as OpenGame | undefined;
    for (let moves = 0; open?.log.game.status !== proto.GameStatus.GAME_STATUS_FINISHED; moves++) {
      const text = textOf({ ...saved, people, bots, tableRules, moves });
      open = openGame(text, open);
      expect(open.log).toEqual(openGame(text).log);
    }

    expect(open.log.game.seats).toHaveLength(people.length + bots);
    expect(open.log.game.seats.filter(({ cell }) => cell === 30)).toHaveLength(home);
  },
);

test("another game, or an earlier move, doesn't go on from the open one", () => {
  for (const changes of [{ diceSeed: "cd", moves: 3 }, { moves: 1 }]) {
    const text = textOf({ ...saved, ...changes });
    expect(openGame(text, openGame(textOf({ ...saved, moves: 2 }))).log).toEqual(openGame(text).log);
  }
});

test.each([
  ["is cut short", VERSION_1.slice(0, 100)],
  ["is null", "null"],
  ["has no version", JSON.stringify(saved)],
  ...Object.entries({
    "has nobody": { people: [] },
    "has a name that isn't text": { people: [7] },
    "has too many seats": { bots: 5 },
    "has no board": { board: undefined },
    "has a snake that leads up": { board: { ...saved.board, snakes: [{ head: 2, tail: 9 }] } },
    "can't be won": { rules: { ...STANDARD_RULES, diceCount: 4 } },
    "has an unknown rule": { rules: { ...STANDARD_RULES, overshoot: "explode" } },
    "has a bad seed": { diceSeed: "xyz" },
    "has moves after its end": { moves: 1e9 },
    "has half a move": { moves: 0.5 },
  }).map(([what, changes]) => [what, textOf({ ...saved, ...changes })]),
])("a saved game that %s is called damaged", (_, text) => {
  expect(openGame(text).problem).toMatch(/is damaged/);
});

test("a game from a later version is told apart from a damaged one", () => {
  expect(openGame('{"version":2}').problem).toMatch(/newer version/);
});
