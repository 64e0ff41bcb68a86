import type { Trouble } from "../calls/explain.js";
import { TroubleNote } from "../calls/trouble-note.js";
import { useGameLog } from "../following/use-game-log.js";
import { LINKS } from "../shell/route.js";
import { useTitle } from "../shell/use-title.js";
import { Table } from "./table.js";

export function GameScreen({ gameId }: { gameId: string }) {
  const { log, isConnected, trouble } = useGameLog(gameId);

  return (
    <>
      <p class="reconnecting" role="status">
        {!isConnected && !trouble && "Reconnecting. You'll miss nothing."}
      </p>
      {log && !trouble ? <Table log={log} isConnected={isConnected} /> : <NoTable trouble={trouble} />}
    </>
  );
}

function NoTable({ trouble }: { trouble: Trouble | undefined }) {
  const title = trouble ? "No game here" : "Setting out the board…";
  useTitle(title);

  return (
    <div class={trouble ? "sheet" : "sheet loading"}>
      <h1>{title}</h1>
      <TroubleNote trouble={trouble} />
      {trouble && (
        <a class="button" href={LINKS.lobby}>
          Find another game
        </a>
      )}
    </div>
  );
}
