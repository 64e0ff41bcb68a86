import { PLAY_CURRENCY } from "@ladders/contracts";
import { effect } from "@preact/signals";
import { hasRealMoney, showsMoney } from "../money.js";
import { isTokenRefused } from "../server/errors.js";
import { paysPrizes, serverInfo } from "../server/server-info.js";
import { currentPlayer, type Player, reader } from "./player.js";

/** Keeps what the page knows of the server's money up to date from now on. Resolves after the first look. */
export function watchForMoney(): Promise<void> {
  return new Promise((resolve) => {
    effect(() => {
      // Read so that each fresh answer sets off another look.
      serverInfo.value;
      if (paysPrizes.value) showsMoney.value = true;

      const outdated = new AbortController();
      void look(currentPlayer.value, outdated.signal).then(resolve);
      return () => outdated.abort();
    });
  });
}

async function look(player: Player | undefined, signal: AbortSignal): Promise<void> {
  const options = { signal, retry: false };
  const { anonymousReads } = serverInfo.value;
  const [leaders, wallet] = await Promise.allSettled([
    reader.value.prize.getLeaderboard({ pageSize: 1 }, options),
    player?.client.prize.getWallet({}, options),
  ]);
  if (signal.aborted) return;

  if (leaders.status === "rejected") {
    // Where anybody may read, only a leaderboard in a real currency asks for a token.
    const needsToken = isTokenRefused(leaders.reason);
    if (needsToken) hasRealMoney.value = true;

    // A server that doesn't answer may have money too, and an outage must not hide the way to a wallet.
    showsMoney.value = paysPrizes.value || anonymousReads || !needsToken;
    return;
  }

  const { currency, entries } = leaders.value;
  const hasWallet = wallet.status === "fulfilled" && Boolean(wallet.value?.currencies.length);
  hasRealMoney.value = currency !== PLAY_CURRENCY;
  showsMoney.value = paysPrizes.value || hasRealMoney.value || entries.length > 0 || hasWallet;
}
