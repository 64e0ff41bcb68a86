import { formatCount } from "@ladders/back-office/counts";
import type { proto } from "@ladders/client/web";
import { labelMoney } from "@ladders/contracts";
import { ErrorMessage } from "@ladders/web/components/error-message.tsx";
import { useRef } from "preact/hooks";
import { readCampaigns, useRead } from "../calls.js";
import { Badge, Card, Pending, Screen } from "../components/layout.js";
import { DEVICE_ZONE } from "../formats.js";
import { useMay } from "../session.js";
import { BlockCard, EraseCard, GrantCard } from "./customer-actions.js";
import { History } from "./history.js";

const MOST_EVENTS = 2000;

export function Customer({ playerId }: { playerId: string }) {
  const may = useMay();
  const limit = useRef(0);
  const campaigns = useRead(readCampaigns).value ?? [];
  const {
    value: history,
    error,
    reload,
  } = useRead(({ staff }) => staff.getPlayerHistory({ playerId, limit: limit.current }));
  if (!history) return <Pending title={playerId} error={error} />;

  function showEarlier(): void {
    limit.current = MOST_EVENTS;
    reload();
  }

  return (
    <Screen title={history.name || playerId} intro={<Summary playerId={playerId} history={history} />}>
      <ErrorMessage error={error} />
      {!history.known && (
        <p class="error" role="alert">
          Nothing is known of this id. Check that it is typed correctly: capitals matter.
        </p>
      )}
      {history.tableGamesMissing && (
        <p class="error">The games at tables can't be read just now, so they are left out.</p>
      )}
      <div class="with-side">
        <Card title="History" intro={`Newest first. Times are in ${DEVICE_ZONE}.`}>
          <History playerId={playerId} events={history.events} campaigns={campaigns} onChange={reload} />
          {history.truncated &&
            (limit.current ? (
              <p class="hint">These are the latest {formatCount(history.events.length)} events.</p>
            ) : (
              <button type="button" class="button" onClick={showEarlier}>
                Show earlier events
              </button>
            ))}
        </Card>
        <div class="stack">
          <GrantCard playerId={playerId} isKnown={history.known} campaigns={campaigns} onChange={reload} />
          <BlockCard playerId={playerId} block={history.block} onChange={reload} />
          {may("operator") && history.known && !history.erased && (
            <EraseCard playerId={playerId} onChange={reload} />
          )}
        </div>
      </div>
    </Screen>
  );
}

function Summary({ playerId, history }: { playerId: string; history: proto.GetPlayerHistoryResponse }) {
  const { block, erased, wallets } = history;
  const balances = wallets.map(({ balanceCents, currency }) => labelMoney(balanceCents, currency));

  return (
    <>
      {block && <Badge tone="bad">Blocked</Badge>} {erased && <Badge>Name erased</Badge>} Customer{" "}
      <bdi>{playerId}</bdi>
      {balances.length > 0 && ` · Wallet: ${balances.join(", ")}`}
    </>
  );
}
