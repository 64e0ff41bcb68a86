import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { REASON_CODES } from "@ladders/contracts";
import { describe, expect, it } from "vitest";
import { SETTING_NAMES } from "../../packages/cli/src/setting-names.js";

const SETTING = /\bLADDERS_(?!VERSION)[A-Z\d_]*[A-Z]\b/g;

const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (path) => readFileSync(join(root, path), "utf8");
const inside = (folder, options) =>
  readdirSync(join(root, folder), options).map((name) => join(folder, name));
const namesIn = (text, pattern) => [...new Set(text.match(pattern))].sort();

const source = ["packages", "services"]
  .flatMap((folder) => inside(folder))
  .flatMap((folder) => inside(join(folder, "src"), { recursive: true }))
  .filter((path) => path.endsWith(".ts") && !/\.test\.|\/testing\/|setting-names/.test(path))
  .map(read)
  .join("\n");

const pages = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  "tests/README.md",
  "bench/README.md",
  ...inside("docs").filter((path) => path.endsWith(".md")),
];

function anchorsOf(path) {
  const headings = read(path).match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

it("the list that misspellings are told by has every setting of the code and of Compose, and no other", () => {
  expect(SETTING_NAMES).toEqual(namesIn(source + read("docker-compose.yml"), SETTING));
});

describe("the docs", () => {
  it.each([
    ["setting", "docs/settings.md", SETTING],
    ["metric", "docs/monitoring.md", /\bladders_[a-z_]+/g],
  ])("name every %s that the product has, and no other", (_kind, page, pattern) => {
    expect(namesIn(read(page), pattern)).toEqual(namesIn(source, pattern));
  });

  it("list every error reason", () => {
    expect(namesIn(read("docs/api.md"), /(?<=^\| `)[A-Z_]+(?=` \| `[A-Z_]+` \|)/gm)).toEqual(
      Object.keys(REASON_CODES).sort(),
    );
  });

  it.each(pages)("have no dead link in %s", (page) => {
    const dead = namesIn(read(page), /(?<=\]\()(?!https?:)[^)]+/g).filter((link) => {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
    });

    expect(dead).toEqual([]);
  });
});
