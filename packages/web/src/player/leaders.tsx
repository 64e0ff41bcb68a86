import type { LaddersClient, proto } from "@ladders/client/web";
import { ListEnd, readHead, useGrowingList } from "../components/paging.js";
import { t } from "../language/translate.js";
import { amountOf } from "../money.js";
import { currentPlayer } from "./player.js";

const PACE = { step: 20, refreshMs: 5000 };

interface Props {
  readonly client: LaddersClient;
  readonly filter: Partial<proto.GetLeaderboardRequest>;
  readonly whenEmpty: string;
}

export function Leaders({ client, filter, whenEmpty }: Props) {
  const myId = currentPlayer.value?.id;
  const list = useGrowingList(
    (count, signal) =>
      readHead(
        count,
        (page) => client.prize.getLeaderboard({ ...filter, ...page }, { signal }),
        (page) => page.entries.map((entry) => ({ ...entry, currency: page.currency })),
      ),
    PACE,
  );

  return (
    <>
      {list.items?.length === 0 && <p class="empty">{whenEmpty}</p>}
      <ol class="rows">
        {list.items?.map(({ rank, playerId, name, wins, totalCents, currency }, index) => (
          <li key={index}>
            <span class="rank" data-rank={rank}>
              {rank}
            </span>
            <div>
              <bdi>{name}</bdi> {playerId === myId && <span class="tag">{t("seat.you")}</span>}
              <p class="hint">{t("wallet.wins", { wins })}</p>
            </div>
            <strong class="amount">{amountOf(totalCents, currency)}</strong>
          </li>
        ))}
      </ol>
      <ListEnd list={list} />
    </>
  );
}
