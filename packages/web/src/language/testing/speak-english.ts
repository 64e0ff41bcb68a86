// For unit tests of what the page says.
import english from "../catalogues/en.js";
import { setCatalogue } from "../translate.js";

setCatalogue(english, "en");
