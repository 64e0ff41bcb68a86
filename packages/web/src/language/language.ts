// Which language the page speaks: the link's, or else the customer's choice, or else the browser's.

import { batch, computed, effect } from "@preact/signals";
import { savedText } from "../saved-text.js";
import { visitText } from "../visit-text.js";
import type { LocaleChoice } from "./choose-locale.js";
import { chooseLocale } from "./choose-locale.js";
import { type Catalogue, setCatalogue } from "./translate.js";

const CATALOGUES = import.meta.glob<Catalogue>("./catalogues/*.ts", { import: "default" });

export const LANGUAGES = Object.keys(CATALOGUES).map((path) => path.replace(/^.*\/|\.ts$/g, ""));

export const linkedLanguage = visitText("ladders.linked-language");
const chosenLanguage = savedText("ladders.language");

export const localeChoice = computed(() =>
  chooseLocale([linkedLanguage.value, chosenLanguage.value, ...navigator.languages], LANGUAGES),
);

export function chooseLanguage(language: string): void {
  batch(() => {
    chosenLanguage.value = language;
    linkedLanguage.value = "";
  });
}

/** Loads each language when it is first wanted. Resolves once the page can speak. */
export function followLanguage(): Promise<void> {
  return new Promise((resolve) => {
    effect(() => {
      const choice = localeChoice.value;
      const isWanted = () => choice === localeChoice.peek();

      void speak(choice, isWanted)
        .catch(() => speak({ language: "en", locale: "en" }, isWanted))
        .then(() => isWanted() && resolve());
    });
  });
}

async function speak({ language, locale }: LocaleChoice, isWanted: () => boolean): Promise<void> {
  const catalogue = await CATALOGUES[`./catalogues/${language}.ts`]?.();
  if (!catalogue || !isWanted()) return;

  setCatalogue(catalogue, locale);
  document.documentElement.lang = language;
}
