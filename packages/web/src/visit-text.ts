import { signal } from "@preact/signals";
import { saveInTab, takeFromTab } from "./saved-text.js";
import { placeBeforeSignIn } from "./sign-in/sign-in.js";

const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const isNewVisit = navigation?.type === "navigate" && placeBeforeSignIn === undefined;

/** Text of this tab alone. It outlasts a reload, Back and a trip to the sign-in, but not a new visit to the page. */
export function visitText(key: string): { value: string } {
  const kept = takeFromTab(key);
  const text = signal((!isNewVisit && kept) || "");
  saveInTab(key, text.value);

  return {
    get value() {
      return text.value;
    },
    set value(newText) {
      saveInTab(key, newText);
      text.value = newText;
    },
  };
}
