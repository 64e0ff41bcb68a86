import { signal } from "@preact/signals";

/** News that belongs to no screen, such as that the tab has another player. It goes with the next change of screen. */
export const notice = signal<"newPlayer" | "signedOutElsewhere" | "entryBack" | undefined>(undefined);
