import { usePlayer } from "../identity/player.js";
import { LINKS } from "../shell/route.js";
import { useTitle } from "../shell/use-title.js";
import { Balance } from "./balance.js";
import { PayoutList } from "./payout-list.js";

export function WalletScreen() {
  const player = usePlayer();
  useTitle("Wallet");

  return (
    <div class="sheet" key={player?.key}>
      <h1>Wallet</h1>
      {player ? (
        <>
          <Balance player={player} />
          <PayoutList player={player} />
          <p class="hint">
            Only <a href={LINKS.key}>your player key</a> opens this wallet. Keep a copy of it.
          </p>
        </>
      ) : (
        <p class="card empty">
          Your wallet opens with <a href={LINKS.lobby}>your first game</a>, or with{" "}
          <a href={LINKS.key}>a key you already have</a>.
        </p>
      )}
    </div>
  );
}
