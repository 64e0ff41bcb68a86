// JSON is YAML, so one parser reads both. JSON.parse would keep only the last of two equal keys.
import { parseDocument } from "yaml";
import { InputError } from "./input.js";

/** Numbers stay as they were written, so that each field decides what it takes. */
export function parseYaml(text: string, noun: string): unknown {
  const document = parseDocument(text.replace(/\r\n?/g, "\n"), {
    schema: "failsafe",
    customTags: ["null", "bool"],
    stringKeys: true,
  });

  try {
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) throw problem;

    // An alias can make a value hold itself, which this refuses.
    return JSON.parse(JSON.stringify(document.toJS()));
  } catch (error) {
    const cause = (error as Error).message.trimEnd();
    throw new InputError(`${noun} isn't valid JSON or YAML; give one object, with no // comments.\n${cause}`);
  }
}
