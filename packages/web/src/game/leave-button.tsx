import type { proto } from "@ladders/client/web";
import { useRef } from "preact/hooks";
import { ErrorMessage } from "../components/error-message.js";
import { giveUpSeat } from "../lobby/seat.js";
import type { Player } from "../player/player.js";
import { campaignLink, LINKS } from "../routes.js";
import { useAction } from "../server/calls.js";
import { isInLobby } from "./state.js";

export function LeaveButton({ game, player }: { game: proto.Game; player: Player }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const action = useAction(game.status);

  function leave(): void {
    dialog.current?.close();
    void action.run(async () => {
      await giveUpSeat(player, game.id);
      location.hash = game.campaignId ? campaignLink(game.campaignId) : LINKS.lobby;
    });
  }

  return (
    <>
      <button
        type="button"
        class="text-button"
        onClick={isInLobby(game) ? leave : () => dialog.current?.showModal()}
      >
        Leave this game
      </button>
      <ErrorMessage error={action.error} />

      <dialog ref={dialog} class="card" aria-label="Leave this game?">
        <div class="stack">
          <h2>Leave this game?</h2>
          <p>
            You won't be able to come back to your seat{game.campaignId && ", and your entry stays used"}.
          </p>
          <div class="button-row">
            <button type="button" class="button" onClick={() => dialog.current?.close()}>
              Stay
            </button>
            <button type="button" class="button red" onClick={leave}>
              Leave for good
            </button>
          </div>
        </div>
      </dialog>
    </>
  );
}
