import { ErrorMessage } from "../components/error-message.js";
import { TapGuard } from "../components/tap-guard.js";
import { rich, t } from "../language/translate.js";
import { playerName } from "../player/identity.js";
import { NameField } from "../player/name-field.js";
import type { Player } from "../player/player.js";
import { chosenName, currentPlayer, ensurePlayer } from "../player/player.js";
import { useAction } from "../server/calls.js";
import { serverInfo } from "../server/server-info.js";
import { SignInLink } from "../sign-in/sign-in-link.js";
import { acceptConditions, ConditionsCheck } from "./conditions.js";
import { canEnter, describeEntries, hasClosedForGood, whyClosed } from "./describe-campaign.js";
import type { Standing } from "./standing.js";
import { WayOut } from "./way-out.js";

interface Props {
  readonly standing: Standing;
  /** Spends an entry of this player, who has accepted any conditions. */
  onEnter(player: Player): Promise<void>;
  /** The standing may be out of date. */
  onChange(): void;
  /** Whether the standing is being read again, so that the button must wait. */
  readonly isStale?: boolean;
}

/** The one thing that a visitor can do next, or why there is nothing. */
export function EntryPanel({ standing, onEnter, onChange, isStale = false }: Props) {
  const { campaign } = standing;
  const player = currentPlayer.value;
  const action = useAction(player?.token ?? chosenName.value);
  const closed = whyClosed(campaign);

  if (closed) {
    return (
      <>
        <p role="status">{closed}</p>
        {hasClosedForGood(campaign) && <WayOut campaign={campaign} />}
      </>
    );
  }
  if (!player && !(campaign.allowGuests && serverInfo.value.guests)) {
    return (
      <>
        <p role="status">{t("campaign.signInToPlay")}</p>
        <SignInLink class="button gold" isAutomatic />
      </>
    );
  }
  if (player?.isGuest && !campaign.allowGuests) {
    return (
      <>
        <p role="status">{t("campaign.noGuests")}</p>
        <SignInLink class="button gold" />
      </>
    );
  }

  // A solo game's prizes and odds are shown only to a player, who should see them before spending an entry.
  const signsUpFirst = !player && campaign.solo !== undefined;
  const conditions = standing.conditionsAccepted || signsUpFirst ? undefined : campaign.conditions;

  async function enter(): Promise<void> {
    const entrant = await ensurePlayer();
    if (signsUpFirst) return;

    try {
      if (conditions) await acceptConditions(entrant, campaign.id, conditions);
      await onEnter(entrant);
    } finally {
      onChange();
    }
  }

  return (
    <>
      <p role="status">{standing.playerId !== undefined && describeEntries(standing)}</p>
      {canEnter(standing) && (
        <form class="stack entry-form" onSubmit={action.submit(async () => isStale || enter())}>
          <NameField />
          {conditions && <ConditionsCheck key={conditions.version} conditions={conditions} />}
          <TapGuard>
            <button type="submit" class="button gold enter" aria-busy={action.isBusy} aria-disabled={isStale}>
              <span>
                {signsUpFirst
                  ? t("signIn.asGuest")
                  : rich("campaign.playAs", { name: <bdi>{playerName.value ?? chosenName.value}</bdi> })}
              </span>
            </button>
          </TapGuard>
        </form>
      )}
      <ErrorMessage error={action.error} />
    </>
  );
}
