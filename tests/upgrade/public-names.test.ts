// Whatever a release let a program name is still there. `npm run contracts:check` does this for the protos.
import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import pLimit from "p-limit";
import { describe, expect, it } from "vitest";
import { ROOT } from "../../scripts/set-up/steps.js";
import { runLadders, temporaryFolder } from "../stack/index.js";
import { loadReleases } from "./releases.js";

// Dozens of processes at once would starve the clocks of tests that run beside these.
const fewAtOnce = pLimit(2);

const read = (...path) => readFileSync(join(...path), "utf8");
const manifestOf = (folder) => JSON.parse(read(folder, "package.json"));

function expectNoneLost(released: string[], todays: string[]): void {
  expect(released.length).toBeGreaterThan(0);
  expect(released.filter((name) => !todays.includes(name))).toEqual([]);
}

/** Such as `proto.SeatState.SEAT_STATE_WON: number`. */
function memberNames(object, depth = 3): string[] {
  return Object.entries(object).flatMap(([name, value]) => {
    const members = depth > 1 && value && typeof value === "object" ? memberNames(value, depth - 1) : [];
    return [`${name}: ${typeof value}`, ...members.map((member) => `${name}.${member}`)];
  });
}

/** The values and types that a declaration file passes on. */
function declaredNames(file: string): string[] {
  const lists = read(file).match(/(?<=^export (?:type )?\{)[^}]*/gm) ?? [];
  const others = read(file).match(/(?<=^export \* from ")[^"]*(?=\.js")/gm) ?? [];

  return [
    ...lists.flatMap((list) => list.match(/\w+(?=\s*(?:,|$))/g)),
    ...others.flatMap((other) => declaredNames(join(dirname(file), `${other}.d.ts`))),
  ];
}

/** Every command and flag in a program's help, such as `board draw --theme VALUE`. */
async function usageOf(program: string | undefined, path: string[] = []): Promise<string[]> {
  const { stdout } = await fewAtOnce(() => runLadders([...path, "--help"], { program }));
  const section = (title) => new RegExp(`^${title}:\\n((?:.+\\n)*)`, "m").exec(stdout)?.[1] ?? "";

  const options = [...section("Options").matchAll(/^ {2}(-\w, )?(--[\w-]+)( [<[])?/gm)];
  const flags = options.flatMap(([, short, long, value]) =>
    [short?.slice(0, 2), long].filter(Boolean).map((flag) => (value ? `${flag} VALUE` : flag)),
  );
  const commands = section("Commands").match(/(?<=^ {2})(?!help\b)\w+/gm) ?? [];
  const below = await Promise.all(commands.map((command) => usageOf(program, [...path, command])));

  return [...[...flags, ...commands].map((name) => [...path, name].join(" ")), ...below.flat()];
}

describe.each(await loadReleases())("today's package, like release $version,", ({ folder, program }) => {
  const { exports, bin } = manifestOf(folder);
  const entries = Object.keys(exports).filter((entry) => exports[entry].types);

  it("has its entry points, its command and its proto files", () => {
    const todays = manifestOf(ROOT);
    const protosIn = (root) => readdirSync(join(root, "proto"), { recursive: true });

    expectNoneLost(Object.keys({ ...exports, ...bin }), Object.keys({ ...todays.exports, ...todays.bin }));
    expectNoneLost(protosIn(folder), protosIn(ROOT));
  });

  it.each(entries)("exports its values from %s", async (entry) => {
    const namesIn = async (root) =>
      memberNames(await import(join(root, manifestOf(root).exports[entry].default)));

    expectNoneLost(await namesIn(folder), await namesIn(ROOT));
  });

  it("exports its types, and compiles its example bot", async () => {
    const project = temporaryFolder();
    mkdirSync(join(project, "node_modules"));
    symlinkSync(ROOT, join(project, "node_modules/ladders"));
    symlinkSync(join(ROOT, "node_modules/@types"), join(project, "node_modules/@types"));
    for (const file of ["bot.ts", "package.json", "tsconfig.json"])
      copyFileSync(join(folder, "examples", file), join(project, file));

    for (const [index, entry] of entries.entries()) {
      const names = declaredNames(join(folder, exports[entry].types));
      expect(names.length).toBeGreaterThan(10);
      writeFileSync(
        join(project, `${index}.ts`),
        `export type { ${names} } from "${join("ladders", entry)}";`,
      );
    }

    const compiling = promisify(execFile)(join(ROOT, "node_modules/.bin/tsc"), { cwd: project });
    expect(await compiling.catch(({ stdout, message }) => stdout || message)).toMatchObject({ stdout: "" });
  });

  it("has its commands and flags", async () => {
    const [released, todays] = await Promise.all([usageOf(program), usageOf(undefined)]);

    expect(released).toContain("board generate --seed VALUE");
    expectNoneLost(released, todays);
  });

  it.each([
    ["settings", /\bLADDERS_[A-Z_]*[A-Z]\b/g],
    ["metrics", /\bladders_[a-z_]+/g],
  ])("has its documented %s", (_kind, pattern) => {
    const bundles = readdirSync(join(ROOT, "dist")).filter((name) => /\.c?js$/.test(name));
    const todays = bundles.flatMap((name) => read(ROOT, "dist", name).match(pattern) ?? []);

    expectNoneLost(read(folder, "docs/operations.md").match(pattern), todays);
  });

  it("has its error reasons, with their codes", async () => {
    const reasonsIn = async (root) =>
      (await import(join(root, "packages/contracts/src/index.ts"))).REASON_CODES;

    expect(await reasonsIn(ROOT)).toMatchObject(await reasonsIn(folder));
  });

  it.each([
    "board generate --seed friday",
    "board generate --seed friday --size 400 --dice 2 --single-jump",
    "play --random-board --players Ann,Ben --seed friday",
  ])("gives the same for `%s`", async (line) => {
    const [released, todays] = await Promise.all(
      [program, undefined].map((each) => runLadders(line.split(" "), { program: each })),
    );

    expect(released.code).toBe(0);
    expect(todays).toMatchObject({ code: 0, stdout: released.stdout });
  });
});
