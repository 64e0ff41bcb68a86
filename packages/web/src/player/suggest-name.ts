import { t } from "../language/translate.js";

const PICK = Math.random();

/** A name that saves a newcomer from typing one. It stays the same while the page is open. */
export function suggestName(): string {
  const names = t("name.suggestions").split(", ");
  return names[Math.floor(PICK * names.length)] ?? "";
}
