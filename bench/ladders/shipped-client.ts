// The client as it is shipped. Run from its source, it would pay for the name that tsx gives each closure.
import type * as source from "../../packages/client/src/index.js";

const shipped: typeof source = await import(new URL("../../dist/lib/client.js", import.meta.url).href);

export const { connect, playEagerly, proto } = shipped;
