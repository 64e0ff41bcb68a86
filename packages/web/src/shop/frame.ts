// What the page and the page around its frame tell each other. The gateway's `frame-ancestors` lets only allowed sites
// be that parent, and the browser enforces it, so no origin is checked again here.

import { readToken } from "@ladders/client/web";
import { effect } from "@preact/signals";
import { currentPlayer, signInWith } from "../player/player.js";
import { noteSignOut } from "../sign-in/sign-in.js";
import { isInFrame } from "./is-in-frame.js";

const ASK_AGAIN_MS = 5000;
const ASK_BEFORE_EXPIRY_MS = 30_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

type Message =
  | { type: "ladders:ready" | "ladders:token-needed" }
  | { type: "ladders:height"; height: number }
  | { type: "ladders:game-ended"; campaignId: string; won: boolean; gameId: string }
  | { type: "ladders:game-ended"; campaignId: string; won: boolean; number: number; prizeId: string };

export function tellParent(message: Message): void {
  if (isInFrame) window.parent.postMessage(message, "*");
}

let lastAskedAt = Number.NEGATIVE_INFINITY;

/** Not too often, lest a parent that answers with a bad token cause a loop. */
export function askForToken(): void {
  if (performance.now() - lastAskedAt < ASK_AGAIN_MS) return;

  lastAskedAt = performance.now();
  tellParent({ type: "ladders:token-needed" });
}

/** Takes the parent's tokens, and asks for the next before the present one expires. */
export function listenToParent(): void {
  addEventListener("message", ({ source, data }) => {
    if (source !== window.parent || data?.type !== "ladders:token" || typeof data.token !== "string") return;

    if (data.token === "") noteSignOut();
    // Unlike `signOut`, this keeps a guest's token, which is the only way to their wallet.
    signInWith(data.token);
  });

  effect(() => {
    const player = currentPlayer.value;
    const waitMs = (readToken(player?.token)?.expiresAt ?? 0) - ASK_BEFORE_EXPIRY_MS - Date.now();
    if (!player?.isSignedIn || waitMs < 0 || waitMs > LONGEST_TIMER_MS) return;

    const timer = setTimeout(askForToken, waitMs);
    return () => clearTimeout(timer);
  });
}

export function reportToParent(page: HTMLElement): void {
  document.documentElement.dataset.framed = "true";
  tellParent({ type: "ladders:ready" });
  // Even after a sign-out, since only the parent knows whether somebody has signed in again.
  if (!currentPlayer.value) askForToken();

  const reportHeight = () =>
    tellParent({ type: "ladders:height", height: Math.ceil(page.getBoundingClientRect().height) });
  new ResizeObserver(reportHeight).observe(page);
}
