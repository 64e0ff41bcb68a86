import { render } from "preact";
import { renewGuestKey } from "./identity/player.js";
import { App } from "./shell/app.js";

render(<App />, document.getElementById("app") as HTMLElement);
void renewGuestKey();
