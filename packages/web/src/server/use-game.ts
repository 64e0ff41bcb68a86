import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { currentPlayer, reader } from "../player/player.js";
import { toUserError, type UserError } from "./errors.js";
import { GameConnection, type GameLog, type Roll } from "./game-connection.js";

interface GameState {
  /** Undefined until the log has been read up to the present. */
  readonly log: GameLog | undefined;
  readonly isConnected: boolean;
  readonly error: UserError | undefined;
  readonly roll: Roll;
}

/** Follows a game as this browser's player, and connects anew when that becomes another. */
export function useGame(gameId: string): GameState {
  const [log, onLog] = useState<GameLog>();
  const [isConnected, onConnection] = useState(true);
  const [error, setError] = useState<UserError>();

  const clients = { player: currentPlayer.value?.client, reader: reader.value };
  const connection = useMemo(
    () => new GameConnection(gameId, clients, { onLog, onConnection }),
    [gameId, clients.player, clients.reader],
  );

  useLayoutEffect(() => {
    setError(undefined);
    connection.follow(log).catch((cause) => setError(toUserError(cause)));
    return () => connection.close();
  }, [connection]);

  return { log, isConnected, error, roll: connection.roll };
}
