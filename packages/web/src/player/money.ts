import { effect, signal } from "@preact/signals";
import { isTokenRefused } from "../server/errors.js";
import { paysPrizes, serverInfo } from "../server/server-info.js";
import { currentPlayer, type Player, reader } from "./player.js";

/**
 * Whether the page speaks of wallets and prize money: where games pay, and where any was ever won, since campaigns
 * and operators' games may pay when nothing else does.
 */
export const showsMoney = signal(false);

/** Keeps `showsMoney` up to date from now on. */
export function watchForMoney(): void {
  effect(() => {
    // Read so that each fresh answer sets off another look.
    serverInfo.value;
    if (paysPrizes.value) {
      showsMoney.value = true;
      return;
    }

    const outdated = new AbortController();
    void hasMoney(currentPlayer.value, outdated.signal).then((answer) => {
      if (!outdated.signal.aborted) showsMoney.value = answer;
    });
    return () => outdated.abort();
  });
}

/** A server that doesn't answer may have some, and an outage must not hide the way to a wallet. */
async function hasMoney(player: Player | undefined, signal: AbortSignal): Promise<boolean> {
  const options = { signal, retry: false };
  const answers = await Promise.allSettled([
    reader.value.prize.getLeaderboard({ pageSize: 1 }, options).then(({ entries }) => entries.length > 0),
    player?.client.prize.getWallet({}, options).then(({ balanceCents }) => balanceCents > 0),
  ]);
  return answers.some((answer) =>
    answer.status === "fulfilled" ? answer.value : !isTokenRefused(answer.reason),
  );
}
