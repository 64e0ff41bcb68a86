// Who is signed in. The token is kept for this tab alone, so it goes when the tab is closed.
import { type StaffRole, unwrapToken } from "@ladders/contracts";
import { saveInTab, takeFromTab } from "@ladders/web/saved-text.ts";
import { batch, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

const TOKEN_KEY = "ladders.admin-token";
const TOKEN_SHAPE = /^[\w-]+\.[\w-]+\.[\w-]+$/;

export const token = signal("");

/** Why the tab has no token. Empty if it never had one. */
export const signOutReason = signal("");

export const SIGNED_OUT = "You have signed out.";

export function setToken(given: string, reason = ""): void {
  const text = unwrapToken(given);
  const isBroken = text !== "" && !TOKEN_SHAPE.test(text);

  batch(() => {
    token.value = isBroken ? "" : text;
    signOutReason.value = isBroken
      ? "The link that you came by is broken. It may have been cut short."
      : reason;
  });
  saveInTab(TOKEN_KEY, token.value);
}

setToken(takeFromTab(TOKEN_KEY) ?? "");

export const Member = createContext({ id: "", role: "" });

/** Only decides what is shown. The services check every call themselves. */
export function useMay(): (role: StaffRole) => boolean {
  const { role } = useContext(Member);
  return (wanted) => role === "operator" || role === wanted || wanted === "viewer";
}
