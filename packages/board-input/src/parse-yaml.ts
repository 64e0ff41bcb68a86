// JSON is YAML, so one parser reads both. JSON.parse would keep only the last of two equal keys.
import stripJsonComments from "strip-json-comments";
import { isScalar, type Pair, parse, parseDocument, type Tags, visit } from "yaml";
import { cleanText } from "./decode-text.js";
import { InputError } from "./input.js";

// In YAML's unquoted text, "//" is part of an address and no comment.
const JSON_START = /^\s*([[/]|\{\s*["/])/;
const OPTIONS = { schema: "failsafe", customTags: ["null", "bool"] as Tags, stringKeys: true };

/** Reads boards and terms alike. Numbers stay as they were written, so that each field decides what it takes. */
export function parseYaml(written: string, noun: string): unknown {
  const text = cleanText(written).replace(/^( *\w+):(?=\d+ *$)/gm, "$1: ");
  const document = parseDocument(JSON_START.test(text) ? stripJsonComments(text) : text, OPTIONS);

  try {
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) throw problem;
    visit(document, { Pair: (_, pair, path) => splitAtColon(pair, path.at(-1) as Parent) });

    // An alias can make a value hold itself, which this refuses.
    return JSON.parse(JSON.stringify(document.toJS()));
  } catch (error) {
    const cause = (error as Error).message.trimEnd();
    throw new InputError(
      `${noun} isn't valid JSON or YAML; give one object, as in {"key": "value"}.\n${cause}`,
    );
  }
}

type Parent = { has(key: string): boolean };

/** YAML takes the `88:16` of `{88:16}` for a key with no value. */
function splitAtColon(pair: Pair, map: Parent): void {
  const [, key, value] = (isScalar(pair.key) && /^(\w+):(\S+)$/.exec(String(pair.key.value))) || [];
  if (!key || !value || pair.value !== null) return;

  if (map.has(key)) throw new Error(`The key ${key} is given twice`);
  Object.assign(pair, { key, value: parse(value, OPTIONS) });
}
