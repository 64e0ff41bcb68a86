import type { proto } from "@ladders/client/web";
import { t } from "../language/translate.js";
import { isInFrame } from "./is-in-frame.js";

/** The way back to the shop. In a frame the customer is there already. */
export function ShopLink({
  campaign,
  class: className,
}: {
  campaign: proto.Campaign | undefined;
  class?: string;
}) {
  const url = campaign?.look?.shopUrl;
  if (!url || isInFrame) return null;

  return (
    <a class={className} href={url}>
      {t("campaign.toShop")}
    </a>
  );
}
