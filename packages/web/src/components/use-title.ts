import { useLayoutEffect } from "preact/hooks";
import { embeddedCampaignId } from "../shop/embedding.js";

/** A layout effect, since a hidden tab is never painted, and its title is all that shows of it. */
export function useTitle(title: string): void {
  const fullTitle = embeddedCampaignId.value ? title : `${title} · Ladders`;
  useLayoutEffect(() => {
    document.title = fullTitle;
  }, [fullTitle]);
}
