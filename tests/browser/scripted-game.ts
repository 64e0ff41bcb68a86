/** Its shortest game takes 2 moves: to 3 and up the ladder, then to 57 and up again. */
const BOARD = {
  snakes: [{ head: 11, tail: 2 }],
  ladders: [
    { bottom: 3, top: 55 },
    { bottom: 57, top: 100 },
  ],
};

/** A lobby whose seats will roll these dice. It pays prizes unless told otherwise. Returns its id. */
export async function scriptedGame(stack, scripts: number[][], options = {}): Promise<string> {
  const operator = await stack.operator();
  const { game } = await operator.game.createGame({
    boardSource: { $case: "board", value: BOARD },
    diceScripts: scripts.map((dice) => ({ dice })),
    autoStartPlayers: 2,
    payPrizes: true,
    unlisted: true,
    ...options,
  });
  return game.id;
}

/** A running scripted game between Ada and Ben. */
export async function runningGame(stack, scripts: number[][], options = {}) {
  const gameId = await scriptedGame(stack, scripts, options);
  const [ada, ben] = await Promise.all([stack.newPlayer("Ada"), stack.newPlayer("Ben")]);
  await ada.game.joinGame({ gameId });
  await ben.game.joinGame({ gameId });
  return { gameId, ada, ben };
}
