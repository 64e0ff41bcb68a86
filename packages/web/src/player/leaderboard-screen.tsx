import { formatMoney, PLAY_CURRENCY } from "@ladders/contracts";
import { ListEnd, readHead, useGrowingList } from "../components/paging.js";
import { useTitle } from "../components/use-title.js";
import { hasRealMoney, isCalledPlayMoney } from "../money.js";
import { paysPrizes } from "../server/server-info.js";
import { countOf } from "../wording.js";
import { CurrencySelect, useCurrencyChoice } from "./currency-choice.js";
import { currentPlayer, reader } from "./player.js";

const PACE = { step: 20, refreshMs: 5000 };

export function LeaderboardScreen() {
  const player = currentPlayer.value;
  const choice = useCurrencyChoice(player);
  useTitle("Leaderboard");

  return (
    <div class="column">
      <h1>Leaderboard</h1>
      <p class="intro">
        Who has won the most {isCalledPlayMoney(choice.currency) ? "play money" : "prize money"}.
        {!player && hasRealMoney.value && " Only players can see who has won a promotion's prizes."}
      </p>
      <CurrencySelect choice={choice} />
      <Leaders key={choice.currency} currency={choice.currency} />
    </div>
  );
}

function Leaders({ currency }: { currency: string }) {
  const player = currentPlayer.value;
  const { prize } = currency === PLAY_CURRENCY ? reader.value : (player?.client ?? reader.value);

  const list = useGrowingList(
    (count, signal) =>
      readHead(
        count,
        (page) => prize.getLeaderboard({ ...page, currency }, { signal }),
        (page) => page.entries.map((entry) => ({ ...entry, currency: page.currency })),
      ),
    PACE,
  );

  return (
    <section class="card stack">
      {list.items?.length === 0 && (
        <p class="empty">
          {paysPrizes.value
            ? "Nobody has won a prize yet. The top rung is free."
            : "Nobody has won a prize here."}
        </p>
      )}
      <ol class="rows">
        {list.items?.map(({ rank, playerId, name, wins, totalCents, currency }, index) => (
          <li key={index}>
            <span class="rank" data-rank={rank}>
              {rank}
            </span>
            <div>
              <bdi>{name}</bdi> {playerId === player?.id && <span class="tag">you</span>}
              <p class="hint">{countOf(wins, "win")}</p>
            </div>
            <strong class="amount">{formatMoney(totalCents, currency)}</strong>
          </li>
        ))}
      </ol>
      <ListEnd list={list} />
    </section>
  );
}
