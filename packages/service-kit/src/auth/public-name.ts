import { createHash } from "node:crypto";
import { hasControlCharacter, holdsEmailAddress, MAX_NAME_LENGTH } from "@ladders/rules";

const VISIBLE_CHARACTER = /[^\s\p{Default_Ignorable_Code_Point}]/u;
const CAPITALIZED_WORD = /^\p{Lu}\p{Ll}+$/u;

/** It is made on first use, because that takes longer than checking a token and few names need it. */
let segmenter: Intl.Segmenter | undefined;

/**
 * The name that everybody sees for a token's holder. They can't correct their token here, so we never refuse a name: we
 * tidy it, or replace it with a neutral one. The result gives away neither the id nor any of the `privateClaims`.
 */
export function publicName(claim: unknown, id: string, privateClaims: readonly unknown[] = []): string {
  const whole = typeof claim === "string" ? tidy(claim) : "";
  const name = shorten(whole);
  if (!VISIBLE_CHARACTER.test(name) || holdsEmailAddress(whole)) return neutralName(id);

  const privateTexts = [id, ...privateClaims].filter((text) => typeof text === "string").map(tidy);
  const isPrivate = privateTexts.some((text) => isCopyOf(text, name) || isFirstHalfOf(text, whole));
  return isPrivate ? neutralName(id) : name;
}

/** A name that copies a long id may have been cut short, by us or by whoever minted the token. */
function isCopyOf(text: string, name: string): boolean {
  return text.startsWith(name) && shorten(text) === name;
}

/**
 * We ignore capitals, because providers change them. The exception is a name like "Ada" beside ada@example.com, which is
 * her real name.
 */
function isFirstHalfOf(address: string, name: string): boolean {
  return CAPITALIZED_WORD.test(name)
    ? address.startsWith(`${name}@`)
    : address.toLowerCase().startsWith(`${name.toLowerCase()}@`);
}

function tidy(text: string): string {
  const spaced = text.replace(/\s/g, " ");
  const printable = hasControlCharacter(spaced)
    ? [...spaced].filter((character) => !hasControlCharacter(character)).join("")
    : spaced;
  return printable.replace(/ +/g, " ").trim();
}

/** Cuts between letters as people see them, so that no accent or half of a flag is left over. */
function shorten(text: string): string {
  if (text.length <= MAX_NAME_LENGTH) return text;

  segmenter ??= new Intl.Segmenter();
  let name = "";
  for (const { segment } of segmenter.segment(text)) {
    if ([...name, ...segment].length > MAX_NAME_LENGTH) break;
    name += segment;
  }
  return name.trimEnd();
}

/** The number tells the players at a table apart, and is the same at each visit. */
function neutralName(id: string): string {
  const hash = createHash("sha256").update(id).digest().readUInt32BE();
  return `Player ${1000 + (hash % 9000)}`;
}
