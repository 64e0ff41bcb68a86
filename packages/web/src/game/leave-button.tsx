import type { proto } from "@ladders/client/web";
import { ConfirmButton } from "../components/confirm-button.js";
import { ErrorMessage } from "../components/error-message.js";
import { t } from "../language/translate.js";
import { giveUpSeat } from "../lobby/seat.js";
import { goTo } from "../navigation.js";
import type { Player } from "../player/player.js";
import { campaignLink, LINKS } from "../routes.js";
import { useAction } from "../server/calls.js";
import { isInLobby } from "./state.js";

export function LeaveButton({ game, player }: { game: proto.Game; player: Player }) {
  const action = useAction(game.status);

  function leave(): void {
    void action.run(async () => {
      const left = await giveUpSeat(player, game.id);
      if (!game.campaignId) return goTo(LINKS.lobby);

      goTo(campaignLink(game.campaignId), left?.round === 0 ? "entryBack" : undefined);
    });
  }

  return (
    <>
      {isInLobby(game) ? (
        <button type="button" class="text-button" onClick={leave}>
          {t("leave.button")}
        </button>
      ) : (
        <ConfirmButton
          label={t("leave.button")}
          class="text-button"
          question={t("leave.question")}
          confirmLabel={t("leave.confirm")}
          onConfirm={leave}
        >
          <p>{game.campaignId ? t("leave.entryUsed") : t("leave.warning")}</p>
        </ConfirmButton>
      )}
      {action.isBusy && (
        <p class="notice" role="status">
          {t("leave.leaving")}
        </p>
      )}
      <ErrorMessage error={action.error} />
    </>
  );
}
