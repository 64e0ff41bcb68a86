import { render } from "preact";
import { App } from "./app.js";
import { keepLeasedSeat } from "./lobby/seat.js";
import { currentRoute, followAddress } from "./navigation.js";
import { renewGuestTokens } from "./player/player.js";
import { watchForMoney } from "./player/watch-money.js";
import { noteRecovery } from "./server/calls.js";
import { loadServerInfo } from "./server/server-info.js";
import { sleep } from "./sleep.js";

const LONGEST_WAIT_MS = 3000;
const RENEW_EVERY_MS = 24 * 3_600_000;

followAddress();
addEventListener("online", noteRecovery);
keepLeasedSeat();

// A game on this device needs no server, so the page calls none until its visitor goes elsewhere.
if (currentRoute.value.screen === "device") addEventListener("hashchange", greetServer, { once: true });
else await greetServer();
render(<App />, document.getElementById("app") as HTMLElement);

/** These calls change what the first screen shows, so it waits for them, but not for a server that hangs. */
async function greetServer(): Promise<void> {
  setInterval(renewGuestTokens, RENEW_EVERY_MS);
  addEventListener("hashchange", loadServerInfo);

  const answers = Promise.all([loadServerInfo().then(watchForMoney), renewGuestTokens()]);
  await Promise.race([answers, sleep(LONGEST_WAIT_MS)]);
}
