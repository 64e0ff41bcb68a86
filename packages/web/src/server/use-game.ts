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

export interface FollowedGame {
  readonly log: GameLog;
  readonly isConnected: boolean;
}

/** Follows several games as this browser's player. One that hasn't been read, or can't be, is left out. */
export function useGames(gameIds: readonly string[]): FollowedGame[] {
  const [games, setGames] = useState<Record<string, Partial<FollowedGame>>>({});
  const clients = { player: currentPlayer.value?.client, reader: reader.value };

  useLayoutEffect(() => {
    const connections = gameIds.map((id) => {
      const update = (change: Partial<FollowedGame>) =>
        setGames((before) => ({ ...before, [id]: { ...before[id], ...change } }));
      const connection = new GameConnection(id, clients, {
        onLog: (log) => update({ log }),
        onConnection: (isConnected) => update({ isConnected }),
      });

      connection.follow(undefined).catch(() => setGames((before) => ({ ...before, [id]: {} })));
      return connection;
    });

    return () => {
      for (const connection of connections) connection.close();
      setGames({});
    };
  }, [gameIds.join(), clients.player, clients.reader]);

  return gameIds.flatMap((id) => {
    const { log, isConnected = true } = games[id] ?? {};
    return log ? { log, isConnected } : [];
  });
}
