import { expect, test } from "vitest";
import { chooseLocale } from "./choose-locale.js";

test.for([
  [["es", "de", "en-US"], "es", "es"],
  [["", "de", "en-US", "de-CH"], "de", "de-CH"],
  [["de_AT"], "de", "de-AT"],
  [["<b>", "fr-FR", "es-MX"], "es", "es-MX"],
  [["fr-FR"], "en", "en"],
])("%j gives the language %s and the locale %s", ([wanted, language, locale]) => {
  expect(chooseLocale(wanted, ["de", "en", "es"])).toEqual({ language, locale });
});
