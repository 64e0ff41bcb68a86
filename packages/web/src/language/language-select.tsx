import { chooseLanguage, LANGUAGES, localeChoice } from "./language.js";
import { t } from "./translate.js";

export function LanguageSelect() {
  return (
    <select
      aria-label={t("page.language")}
      value={localeChoice.value.language}
      onChange={(event) => chooseLanguage(event.currentTarget.value)}
    >
      {LANGUAGES.map((language) => (
        <option key={language} value={language} lang={language}>
          {new Intl.DisplayNames(language, { type: "language" }).of(language)}
        </option>
      ))}
    </select>
  );
}
