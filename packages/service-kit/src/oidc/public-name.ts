import { createHash } from "node:crypto";
import { hasControlCharacter, MAX_NAME_LENGTH } from "@ladders/rules";

const EMAIL_ADDRESS = /\S@\S|\S ?@ ?[^\s.]+\.\S/;
const VISIBLE_CHARACTER = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** The name that everybody sees for a provider's user. They can't correct the claim here, so it is never refused. */
export function publicName(claim: unknown, sub: string): string {
  const whole = typeof claim === "string" ? tidy(claim) : "";
  const name = shorten(whole);

  const isPrivate = EMAIL_ADDRESS.test(whole.normalize("NFKC")) || [whole, name].includes(tidy(sub));
  return isPrivate || !VISIBLE_CHARACTER.test(name) ? neutralName(sub) : name;
}

function tidy(text: string): string {
  const printable = [...text.replace(/\s/g, " ")].filter((character) => !hasControlCharacter(character));
  return printable.join("").replace(/ +/g, " ").trim();
}

/** Cuts between letters as people see them, so that no accent or half of a flag is left over. */
function shorten(text: string): string {
  let name = "";
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if ([...name, ...segment].length > MAX_NAME_LENGTH) break;
    name += segment;
  }
  return name.trimEnd();
}

/** The number tells the players at a table apart, and is the same at each visit. */
function neutralName(sub: string): string {
  const hash = createHash("sha256").update(sub).digest().readUInt32BE();
  return `Player ${1000 + (hash % 9000)}`;
}
