import { useLayoutEffect, useState } from "preact/hooks";
import { explain, type Trouble } from "../calls/explain.js";
import { server } from "../calls/server.js";
import { claimWhileSeen } from "./claim-while-seen.js";
import { followLog, type GameLog } from "./follow-log.js";
import { StreamTurn } from "./stream-turn.js";

interface Following {
  /** Undefined until the log has been read up to the present. */
  readonly log: GameLog | undefined;
  readonly isConnected: boolean;
  readonly trouble: Trouble | undefined;
}

export function useGameLog(gameId: string): Following {
  const [log, onLog] = useState<GameLog>();
  const [isConnected, onConnection] = useState(true);
  const [trouble, setTrouble] = useState<Trouble>();

  useLayoutEffect(() => {
    const done = new AbortController();
    const { signal } = done;

    const turn = new StreamTurn();
    signal.addEventListener("abort", () => turn.close());
    claimWhileSeen(turn, signal);

    followLog(server, gameId, { mayStream: turn.isOurs, signal, onLog, onConnection })
      .catch((error) => setTrouble(explain(error)))
      .finally(() => done.abort());
    return () => done.abort();
  }, [gameId]);

  return { log, isConnected, trouble };
}
