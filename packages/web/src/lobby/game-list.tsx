import type { LaddersClient, proto } from "@ladders/client/web";
import { PieceIcon } from "../board/piece-icon.js";
import { ListEnd, readHead, useGrowingList } from "../components/paging.js";
import { outcomeOf } from "../game/describe-result.js";
import { namesOf } from "../game/names.js";
import { hasEnded, isBarred, isOut, isRunning, modeName, progressOf, seatOf } from "../game/state.js";
import { formatTime, listOf } from "../language/formats.js";
import { t } from "../language/translate.js";
import { describeMoney, isCalledPlayMoney } from "../money.js";
import { currentPlayer } from "../player/player.js";
import { gameLink } from "../routes.js";

import { tableName } from "./describe-table.js";

// With the year, a row would wrap on a phone.
const DAY_AND_TIME = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
const PACE = { step: 8, refreshMs: 5000 };

interface Props {
  readonly title: string;
  readonly whenEmpty: string;
  readonly client: LaddersClient;
  readonly filter: Partial<proto.ListGamesRequest>;
}

export function GameList({ title, whenEmpty, client, filter }: Props) {
  const list = useGrowingList(
    (count, signal) =>
      readHead(
        count,
        (page) => client.game.listGames({ ...filter, ...page }, { signal }),
        ({ games }) => games,
      ),
    PACE,
  );

  return (
    <section class="card game-list" aria-label={title}>
      <h2>{title}</h2>
      {list.items?.length === 0 && !list.showMore && <p class="empty">{whenEmpty}</p>}
      <ul>
        {list.items?.map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ul>
      <ListEnd list={list} />
    </section>
  );
}

function GameRow({ game }: { game: proto.Game }) {
  const myId = currentPlayer.value?.id;

  return (
    <li>
      <a class="game-row" href={gameLink(game.id)}>
        <span class="game-row-pieces">
          {game.seats.map((seat, index) => (
            <PieceIcon key={seat.playerId} seatIndex={index} names={game.seats.map(({ name }) => name)} />
          ))}
        </span>
        <strong>{listOf([...namesOf(game).values()])}</strong>
        <span class="hint">{factsOf(game, myId).filter(Boolean).join(" · ")}</span>
        <span class="hint">
          {tableName(game)} · {formatTime(game.createTime, DAY_AND_TIME)}
        </span>
        <span class="game-row-action">{actionFor(game, myId)}</span>
      </a>
    </li>
  );
}

function factsOf(game: proto.Game, myId: string | undefined) {
  if (!hasEnded(game)) {
    const stakes = isCalledPlayMoney(game.currency) ? t("lobby.forPlayMoney") : t("lobby.forPrizes");
    return [isRunning(game) && progressOf(game), modeName(game), game.paysPrizes && stakes];
  }

  const prize = game.payouts.find(({ playerId }) => playerId === myId);
  return [outcomeOf(game, myId), prize && describeMoney(prize.totalCents, prize.currency)];
}

function actionFor(game: proto.Game, playerId: string | undefined): string {
  if (hasEnded(game)) return t("replay.replay");

  const seat = seatOf(game, playerId);
  if (seat) return isOut(seat) ? t("lobby.watch") : t("lobby.return");
  return game.joinable && !isBarred(game, playerId) ? t("lobby.join") : t("lobby.watch");
}
