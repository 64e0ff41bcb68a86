// A language with long words and no Latin letter, so that any text from outside the catalogue stands out.
import { IntlMessageFormat } from "intl-messageformat";
import english from "../catalogues/en.js";

const LETTERS = "αβψδεφγηιξκλμνοπθρστυωώχύζ";
const LITERAL = 0;

function disguise(word: string): string {
  const longer = word + word.slice(0, Math.floor(0.4 * word.length));
  return longer.toLowerCase().replace(/./g, (letter) => LETTERS.charAt(letter.charCodeAt(0) - 97));
}

/** The source of a catalogue's module. Its messages are parsed, as the build leaves them. */
export function pseudoCatalogueModule(): string {
  const messages = Object.entries(english).map(([key, text]) => [key, new IntlMessageFormat(text).getAst()]);
  const json = JSON.stringify(Object.fromEntries(messages), (_, node) =>
    node?.type === LITERAL && "value" in node
      ? { ...node, value: node.value.replace(/[a-z]+/gi, disguise) }
      : node,
  );
  return `export default ${json}`;
}
