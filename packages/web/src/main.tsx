import { render } from "preact";
import { App } from "./app.js";
import { followLanguage } from "./language/language.js";
import { keepLeasedSeats } from "./lobby/seat.js";
import { currentRoute, followAddress } from "./navigation.js";
import { followIdentity } from "./player/identity.js";
import { renewGuestTokens } from "./player/player.js";
import { followOtherTabs } from "./player/tokens.js";
import { watchForMoney } from "./player/watch-money.js";
import { noteRecovery } from "./server/calls.js";
import { loadServerInfo } from "./server/server-info.js";
import { listenToParent, reportToParent } from "./shop/frame.js";
import { isInFrame } from "./shop/is-in-frame.js";
import { sleep } from "./sleep.js";

const LONGEST_WAIT_MS = 3000;
const RENEW_EVERY_MS = 24 * 3_600_000;

followOtherTabs();
followAddress();
// Any call that fails is put into words, so the catalogue comes first.
await followLanguage();

followIdentity();
keepLeasedSeats();
addEventListener("online", noteRecovery);
if (isInFrame) listenToParent();

// A game on this device needs no server, so the page calls none until its visitor goes elsewhere.
if (currentRoute.value.screen === "device") addEventListener("hashchange", greetServer, { once: true });
else await greetServer();

const page = document.getElementById("app") as HTMLElement;
render(<App />, page);
if (isInFrame) reportToParent(page);

/** These calls change what the first screen shows, so it waits for them, but not for a server that hangs. */
async function greetServer(): Promise<void> {
  setInterval(renewGuestTokens, RENEW_EVERY_MS);
  addEventListener("hashchange", loadServerInfo);

  const answers = Promise.all([loadServerInfo().then(watchForMoney), renewGuestTokens()]);
  await Promise.race([answers, sleep(LONGEST_WAIT_MS)]);
}
