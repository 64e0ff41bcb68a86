import english from "@ladders/web/language/catalogues/en.ts";
import { setCatalogue } from "@ladders/web/language/translate.ts";
import { render } from "preact";
import { App } from "./app.js";
import { followAddress } from "./navigation.js";

// The parts that come from the customers' page take their words from its catalogue.
setCatalogue({ ...english, "page.stay": "Go back" }, "en");
followAddress();

render(<App />, document.getElementById("app") as HTMLElement);
