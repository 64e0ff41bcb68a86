import { formatCents } from "@ladders/rules";
import { useAnswer } from "../calls/use-answer.js";
import type { Player } from "../identity/player.js";
import { countOf } from "../wording.js";

/** If this can't be read, neither can the payouts below it, and they say why. */
export function Balance({ player }: { player: Player }) {
  const { value: wallet } = useAnswer(player.id, (signal) => player.client.prize.getWallet({}, { signal }));

  return (
    <section class="balance felt" aria-label="Balance">
      <bdi>{player.name}</bdi>
      <strong>{wallet ? formatCents(wallet.balanceCents) : "–"}</strong>
      <span>{wallet && countOf(wallet.wins, "win")}</span>
    </section>
  );
}
