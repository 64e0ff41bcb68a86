import { saveInTab, takeFromTab } from "@ladders/web/saved-text.ts";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { Member } from "../session.js";
import { type Draft, differences, type Editing, mergeDrafts } from "./draft.js";

interface Drafts {
  /** The terms on which the changes were made. */
  readonly base: Draft;
  readonly draft: Draft;
}

/**
 * A draft of the `stored` terms. The tab keeps its changes through a reload, another screen and a new sign-in.
 * `theirs` names what somebody else has stored since the draft was begun.
 */
export function useDraft(campaignId: string, stored: Draft) {
  const key = `ladders.admin-draft ${JSON.stringify([useContext(Member).id, campaignId])}`;
  const fresh = { base: stored, draft: stored };
  const [kept, setKept] = useState<Drafts | undefined>(
    () => JSON.parse(takeFromTab(key) ?? "null") ?? undefined,
  );

  const mine = kept ? differences(kept.base, kept.draft) : [];
  const isChanged =
    kept !== undefined && differences(stored, mergeDrafts(kept.base, kept.draft, stored)).length > 0;
  const { base, draft } = isChanged ? kept : fresh;

  useLayoutEffect(() => {
    if (!isChanged) return void takeFromTab(key);

    saveInTab(key, JSON.stringify(kept));
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [kept, isChanged]);

  const change: Editing["change"] = (changes) =>
    setKept((latest) => {
      const from = latest && (isChanged || latest !== kept) ? latest : fresh;
      return {
        ...from,
        draft: { ...from.draft, ...(typeof changes === "function" ? changes(from.draft) : changes) },
      };
    });

  return {
    editing: { draft, change },
    mine: isChanged ? mine : [],
    theirs: differences(base, stored),
    merge: () => setKept({ base: stored, draft: mergeDrafts(base, draft, stored) }),
    discard(): void {
      takeFromTab(key);
      setKept(undefined);
    },
  };
}
