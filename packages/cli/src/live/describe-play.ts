// A game's house rules, and its moves under them, as sentences.
import type { proto } from "@ladders/client";
import { boardFromProto, rulesFromProto } from "@ladders/contracts";
import { isBlockedAtEntry, isThirdInARow, type ThirdInARow, type Throw, throwsOf } from "@ladders/rules";
import { nameOf, ordinalPlaceOf } from "./game-state.js";

const THIRD_IN_A_ROW: Record<ThirdInARow, string> = {
  backToStart: "a third goes back to the start",
  cancelMove: "a third cancels the move",
  endMove: "a third ends the move",
};

/** A line, unless the game has none. */
export function describeHouseRules(game: proto.Game): string[] {
  const { rollAgain, thirdInARow, entryRolls, diceCount, diceFaces } = rulesFromProto(game.rules);
  const rules = [
    rollAgain && `${diceCount > 1 ? "equal dice roll" : `${diceFaces} rolls`} again`,
    thirdInARow && THIRD_IN_A_ROW[thirdInARow],
    entryRolls && `${entryRolls.join(" or ")} to enter`,
    game.tableRules?.bump && "bumping",
    game.tableRules?.playForPlaces && "places",
  ].filter(Boolean);

  return rules.length > 0 ? [`House rules: ${rules.join(", ")}.`] : [];
}

/** A line for each throw, bump and place. `game` is the game after the move. */
export function describeMove(game: proto.Game, move: proto.Move): string[] {
  const name = nameOf(game, move.playerId);

  const lines = throwsOf(move).flatMap((thrown, index) => [
    `${name} rolled ${index > 0 ? "again, " : ""}${thrown.dice.join("+")}: ${describeLanding(game, thrown, index)}.`,
    ...move.bumps
      .filter(({ throwIndex }) => throwIndex === index)
      .map((bump) => `${nameOf(game, bump.playerId)} is bumped: ${bump.fromCell} → ${bump.toCell}.`),
  ]);

  const place = ordinalPlaceOf(game, move.playerId);
  return place ? [...lines, `${name} comes ${place}.`] : lines;
}

function describeLanding(game: proto.Game, thrown: Throw, throwIndex: number): string {
  const rules = rulesFromProto(game.rules);
  const { fromCell, landedCell, toCell, jumps } = thrown;
  const stays = `stays on ${fromCell}`;

  if (isThirdInARow(rules, thrown, throwIndex))
    return `the third in a row, so ${toCell === fromCell ? stays : `back to ${toCell}`}`;
  if (rules.entryRolls && isBlockedAtEntry(boardFromProto(game.board), rules, thrown))
    return `${stays}, and needs ${rules.entryRolls.join(" or ")} to enter`;

  const jumpTexts = jumps.map(
    (jump) => `${jump.toCell > jump.fromCell ? "up a ladder" : "down a snake"} to ${jump.toCell}`,
  );
  return [landedCell === fromCell ? stays : `${fromCell} → ${landedCell}`, ...jumpTexts].join(", ");
}
