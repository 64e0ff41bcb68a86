import { render } from "preact";
import { App } from "./app.js";
import { renewGuestToken } from "./player/player.js";

render(<App />, document.getElementById("app") as HTMLElement);
void renewGuestToken();
