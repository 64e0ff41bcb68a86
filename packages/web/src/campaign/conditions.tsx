import type { proto } from "@ladders/client/web";
import type { ComponentChildren } from "preact";
import { inLanguage } from "../language/formats.js";
import { rich, t } from "../language/translate.js";
import type { Player } from "../player/player.js";
import { hasReason, UserError } from "../server/errors.js";
import { describeLimits, hasClosedForGood } from "./describe-campaign.js";

/** A box that its form can't be sent without. */
export function ConditionsCheck({ conditions }: { conditions: proto.Conditions }) {
  return (
    <label class="check">
      <input type="checkbox" required />
      <span>{rich("campaign.accept", { a: conditionsLink(conditions) })}</span>
    </label>
  );
}

export async function acceptConditions(
  { client }: Player,
  campaignId: string,
  { version }: proto.Conditions,
): Promise<void> {
  await client.campaign.acceptConditions({ campaignId, version }).catch((error) => {
    const isOutdated = hasReason(error, "INVALID_REQUEST", "CONDITIONS_NOT_ACCEPTED");
    throw isOutdated ? new UserError(t("campaign.newConditions")) : error;
  });
}

/** A campaign's limits, then `children`, then the way to its conditions. */
export function SmallPrint({
  campaign,
  children,
}: {
  campaign: proto.Campaign;
  children?: ComponentChildren;
}) {
  const { conditions } = campaign;

  return (
    <p class="hint">
      {!hasClosedForGood(campaign) && describeLimits(campaign).join(" ")} {children}{" "}
      {conditions && rich("campaign.conditionsApply", { a: conditionsLink(conditions) })}
    </p>
  );
}

function conditionsLink({ url, urls }: proto.Conditions) {
  return (text: ComponentChildren) => (
    <a href={inLanguage(urls) || url} target="_blank" rel="noopener">
      {text}
    </a>
  );
}
