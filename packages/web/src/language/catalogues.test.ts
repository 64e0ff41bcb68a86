import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import english from "./catalogues/en.js";

const CATALOGUES = import.meta.glob("./catalogues/*.ts", { import: "default", eager: true });

/** The values and tags that a message asks for. */
function needsOf(nodes) {
  return nodes.flatMap(({ type, value, children = [], options = {} }) => [
    ...(type !== 0 && value ? [value] : []),
    ...needsOf([...children, ...Object.values(options).flatMap((option) => option.value)]),
  ]);
}

const needs = (message) => new Set(needsOf(new IntlMessageFormat(message).getAst()));

// The page gives `count` with every list of `names`, for the languages whose verbs need it.
const withCount = (names) => (names.has("names") ? names.add("count") : names);

test.for(Object.entries(CATALOGUES))(
  "%s has every message, with the values that the page gives it",
  ([, catalogue]) => {
    expect(Object.keys(catalogue).sort()).toEqual(Object.keys(english).sort());

    const faults = Object.keys(english).flatMap((key) => {
      const [own, given] = [needs(catalogue[key]), needs(english[key])].map(withCount);
      return [...own, ...given]
        .filter((name) => own.has(name) !== given.has(name))
        .map((name) => `${key}: ${name}`);
    });
    expect(faults).toEqual([]);
  },
);
