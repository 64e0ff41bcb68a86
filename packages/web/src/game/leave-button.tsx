import type { proto } from "@ladders/client/web";
import { ConfirmButton } from "../components/confirm-button.js";
import { ErrorMessage } from "../components/error-message.js";
import { giveUpSeat } from "../lobby/seat.js";
import type { Player } from "../player/player.js";
import { campaignLink, LINKS } from "../routes.js";
import { useAction } from "../server/calls.js";
import { isInLobby } from "./state.js";

export function LeaveButton({ game, player }: { game: proto.Game; player: Player }) {
  const action = useAction(game.status);

  function leave(): void {
    void action.run(async () => {
      await giveUpSeat(player, game.id);
      location.hash = game.campaignId ? campaignLink(game.campaignId) : LINKS.lobby;
    });
  }

  return (
    <>
      {isInLobby(game) ? (
        <button type="button" class="text-button" onClick={leave}>
          Leave this game
        </button>
      ) : (
        <ConfirmButton
          label="Leave this game"
          class="text-button"
          confirmLabel="Leave for good"
          onConfirm={leave}
        >
          <p>
            You won't be able to come back to your seat{game.campaignId && ", and your entry stays used"}.
          </p>
        </ConfirmButton>
      )}
      <ErrorMessage error={action.error} />
    </>
  );
}
