import { fetchRecord, type GameRecord, type LaddersClient, type proto } from "@ladders/client/web";
import { ErrorMessage } from "@ladders/web/components/error-message.tsx";
import { GameView } from "@ladders/web/game/game-view.tsx";
import { RecordCheck } from "@ladders/web/game/record-check.tsx";
import { Result } from "@ladders/web/game/result.tsx";
import { hasEnded, modeName, progressOf } from "@ladders/web/game/state.ts";
import { useMemo } from "preact/hooks";
import { useRead } from "../calls.js";
import { type Action, ActionForm, type FormFields } from "../components/action-form.js";
import { Field, Tick } from "../components/fields.js";
import { Card, Pending, Screen } from "../components/layout.js";
import { Table } from "../components/table.js";
import { linkTo } from "../navigation.js";

const TITLE = "Game at a table";

/** A game that has ended is replayed, and any other can be cancelled. */
export function TableReplay({ gameId }: { gameId: string }) {
  const { value: record, error, reload } = useRead((client) => readGame(client, gameId));
  if (!record) return <Pending title={TITLE} error={error} />;

  const { game } = record;
  return (
    <Screen title={TITLE} intro={`${game.id} · ${progressOf(game)}`}>
      <ErrorMessage error={error} />
      {hasEnded(game) ? (
        <Replay record={record} />
      ) : (
        <div class="halves">
          <Players game={game} />
          <CancelCard gameId={game.id} onDone={reload} />
        </div>
      )}
    </Screen>
  );
}

async function readGame(client: LaddersClient, gameId: string): Promise<GameRecord> {
  const game = (await client.game.getGame({ gameId })).game as proto.Game;
  return hasEnded(game) ? fetchRecord(client, gameId) : { game, events: [] };
}

function Replay({ record }: { record: GameRecord }) {
  const { game, events } = record;
  const log = useMemo(() => ({ ...record, timeOffsetMs: 0 }), [record]);

  return (
    <GameView
      log={log}
      myId={undefined}
      title={modeName}
      panel={() => null}
      result={
        <Result game={game} events={events} myId={undefined}>
          {null}
        </Result>
      }
      below={() => (
        <>
          <RecordCheck game={game} events={events} />
          <Players game={game} />
        </>
      )}
    />
  );
}

function Players({ game }: { game: proto.Game }) {
  return (
    <Card title="Seats">
      <Table
        label="Seats"
        rows={game.seats}
        empty="Nobody has sat down."
        columns={[
          { title: "Name", cell: ({ name }) => <bdi>{name}</bdi> },
          {
            title: "Customer",
            cell: ({ playerId, bot }) =>
              bot ? "A bot" : <a href={linkTo("customers", "id", playerId)}>{playerId}</a>,
          },
        ]}
      />
    </Card>
  );
}

function CancelCard({ gameId, onDone }: { gameId: string; onDone(): void }) {
  function prepare({ text }: FormFields): Action {
    const voidPrizes = text("void") !== "";
    return {
      question: "Cancel this game?",
      consequence: `It ends for all its players, for good. ${voidPrizes ? "It pays nothing." : "A piece that is home still wins."}`,
      run: async ({ game }) => void (await game.cancelGame({ gameId, reason: text("reason"), voidPrizes })),
    };
  }

  return (
    <Card title="Cancel" intro="The replay and the dice check come once the game has ended.">
      <ActionForm label="Cancel the game" prepare={prepare} onDone={onDone}>
        <Field label="Reason" name="reason" hint="The players see it." maxLength={500} />
        <Tick label="Pay nothing, even if a piece is home" name="void" />
      </ActionForm>
    </Card>
  );
}
