import { connectWeb } from "@ladders/client/web";

/** The gateway that served this page, called with no token. */
export const server = connectWeb(new URL(".", location.href).href, { timeoutMs: 15_000 });
