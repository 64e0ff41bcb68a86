import { PLAY_CURRENCY } from "@ladders/contracts";
import { useTitle } from "../components/use-title.js";
import { t } from "../language/translate.js";
import { hasRealMoney, isCalledPlayMoney } from "../money.js";
import { paysPrizes } from "../server/server-info.js";
import { CurrencySelect, useCurrencyChoice } from "./currency-choice.js";
import { Leaders } from "./leaders.js";
import { currentPlayer, reader } from "./player.js";

export function LeaderboardScreen() {
  const player = currentPlayer.value;
  const choice = useCurrencyChoice(player);
  const { currency } = choice;
  useTitle(t("leaders.title"));

  return (
    <div class="column">
      <h1>{t("leaders.title")}</h1>
      <p class="intro">
        {isCalledPlayMoney(currency) ? t("leaders.ofPlayMoney") : t("leaders.ofPrizes")}{" "}
        {!player && hasRealMoney.value && t("leaders.onlyPlayers")}
      </p>
      <CurrencySelect choice={choice} />
      <section class="card stack">
        <Leaders
          key={currency}
          client={currency === PLAY_CURRENCY ? reader.value : (player?.client ?? reader.value)}
          filter={{ currency }}
          whenEmpty={paysPrizes.value ? t("leaders.noneYet") : t("leaders.none")}
        />
      </section>
    </div>
  );
}
