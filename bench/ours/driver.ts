import { connect } from "../../packages/client/src/index.js";
import { boardToProto } from "../../packages/contracts/src/index.js";
import { Tokens } from "../../packages/service-kit/src/tokens.js";
import { randomId } from "../../services/game-service/src/random-id.js";
import { type CreateDriver, PLAYERS_PER_GAME } from "../work.js";
import { WAYS_TO_PLAY } from "./ways-to-play.js";

const TOKEN_LIFETIME_SECONDS = 3600;

export const createDriver: CreateDriver = (address, variant, board) => {
  const play = WAYS_TO_PLAY[variant as keyof typeof WAYS_TO_PLAY];
  const tokens = new Tokens(process.env.LADDERS_TOKEN_SECRET ?? "");
  const lobby = connect({ game: address });

  async function caller(id: string) {
    const player = { id, name: "Bench", role: "player", guest: false } as const;
    return lobby.withToken(await tokens.mint(player, TOKEN_LIFETIME_SECONDS));
  }

  return {
    parksRolls: true,
    async createGame() {
      const playerIds = Array.from({ length: PLAYERS_PER_GAME }, () => randomId());
      const players = await Promise.all(playerIds.map(caller));

      const { game } =
        (await players[0]?.game.createGame({
          boardSource: { $case: "board", value: boardToProto(board) },
          autoStartPlayers: PLAYERS_PER_GAME,
        })) ?? {};
      const gameId = game?.id ?? "";
      for (const player of players) await player.game.joinGame({ gameId });

      return (seat, hear) =>
        play({ address, gameId, token: players[seat]?.token ?? "" }, ({ event }) => {
          if (event?.$case !== "moved") return;

          const { playerId, moveNumber, toCell } = event.value;
          hear({ seat: playerIds.indexOf(playerId), moveNumber, toCell });
        });
    },
  };
};
