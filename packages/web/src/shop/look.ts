import type { proto } from "@ladders/client/web";
import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { prefersDark } from "../media-queries.js";
import { embeddedCampaignId } from "./embedding.js";
import { lookColors } from "./look-colors.js";

// Those of theme.css, for a shop that gives only one colour.
const OWN_ACCENT = "#f8c544";
const OWN_BACKGROUNDS = { light: "#f3e7d0", dark: "#1b140f" };

/** The campaign whose look the page has. */
export const dressedAs = signal<proto.Campaign | undefined>(undefined);

/** Gives the page this campaign's look while the calling screen is shown. An embedded page keeps it between screens. */
export function useLook(campaign: proto.Campaign | undefined): void {
  useLayoutEffect(() => {
    if (!campaign) return;

    dressedAs.value = campaign;
    return () => {
      if (!embeddedCampaignId.value) dressedAs.value = undefined;
    };
  }, [campaign]);
}

effect(() => {
  const { accentColor, backgroundColor } = dressedAs.value?.look ?? {};
  if (!accentColor && !backgroundColor) return;

  const ownBackground = OWN_BACKGROUNDS[prefersDark.value ? "dark" : "light"];
  const colors = Object.entries(lookColors(accentColor || OWN_ACCENT, backgroundColor || ownBackground));
  const { style } = document.documentElement;

  for (const [name, value] of colors) style.setProperty(name, value);
  return () => {
    for (const [name] of colors) style.removeProperty(name);
  };
});
