// The referee's reading of a single move. Like the referee, it imports nothing from the rules.

/**
 * Where each of a move's throws must leave the piece, given only its dice. Throws if there are too many or too few.
 * `hands` has the dice of each throw.
 */
export function cellsAfter({ board, rules }, origin, hands) {
  const cells = [];
  let isOwedThrow = true;

  for (const dice of hands) {
    if (!isOwedThrow) throw new Error(`a throw too many in ${hands.join(" ")}`);

    const here = cells.at(-1) ?? origin;
    const isLucky = dice.length > 1 ? new Set(dice).size === 1 : dice[0] === rules.diceFaces;
    const isForfeit = isLucky && rules.thirdInARow && cells.length === 2;
    const penalties = { backToStart: board.startCell, cancelMove: origin, endMove: here };
    const pips = dice.reduce((sum, die) => sum + die);

    cells.push(isForfeit ? penalties[rules.thirdInARow] : walk(board, rules, here, pips));
    isOwedThrow = rules.rollAgain && isLucky && !isForfeit && cells.at(-1) < board.size && cells.length < 100;
  }

  if (isOwedThrow) throw new Error(`a throw too few in ${hands.join(" ")}`);
  return cells;
}

function walk(board, rules, here, pips) {
  if (here === board.startCell && rules.entryRolls && !rules.entryRolls.includes(pips)) return here;

  const spare = here + pips - board.size;
  if (spare > 0 && rules.overshoot === "stay") return here;
  if (spare > 0 && rules.overshoot === "win") return board.size;
  return slide(board, rules, board.size - Math.abs(spare));
}

function slide(board, rules, cell) {
  const end =
    board.snakes.find(({ head }) => head === cell)?.tail ??
    board.ladders.find(({ bottom }) => bottom === cell)?.top;
  if (end === undefined) return cell;
  return rules.singleJump ? end : slide(board, rules, end);
}
