import { PLAY_CURRENCY } from "@ladders/contracts";
import { useState } from "preact/hooks";
import { Select } from "../choice/controls.js";
import { currentLocale, t } from "../language/translate.js";
import { useQuery } from "../server/calls.js";
import type { Player } from "./player.js";

const REFRESH_MS = 5000;

interface CurrencyChoice {
  /** Empty for the server's default. */
  readonly currency: string;
  readonly currencies: readonly string[];
  choose(currency: string): void;
}

/** The server's default currency and those of a player's wallets. It starts on one in which they have something. */
export function useCurrencyChoice(player: Player | undefined): CurrencyChoice {
  const [chosen, choose] = useState<string>();
  const { lastValue: wallet } = useQuery(
    player?.token ?? "",
    async (signal) => player?.client.prize.getWallet({}, { signal }),
    REFRESH_MS,
  );

  // Only play money can be seen with no token.
  if (!player) return { currency: PLAY_CURRENCY, currencies: [], choose };
  if (!wallet) return { currency: "", currencies: [], choose };

  const all = [...new Set([wallet.currency, ...wallet.currencies])];
  const currencies = all.toSorted(
    (one, other) => Number(one === PLAY_CURRENCY) - Number(other === PLAY_CURRENCY),
  );
  const first = currencies.find((currency) => wallet.currencies.includes(currency)) ?? wallet.currency;
  return { currency: chosen ?? first, currencies, choose };
}

export function CurrencySelect({ choice: { currency, currencies, choose } }: { choice: CurrencyChoice }) {
  if (currencies.length < 2) return null;

  const options = currencies.map((value) => ({ value, name: nameOf(value) }));
  return <Select label={t("money.currency")} options={options} chosen={currency} onChoose={choose} />;
}

function nameOf(currency: string): string {
  return currency === PLAY_CURRENCY
    ? t("money.playMoney")
    : (new Intl.DisplayNames(currentLocale(), { type: "currency" }).of(currency) ?? currency);
}
