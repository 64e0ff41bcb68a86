import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { CONTENDERS, type ContenderName } from "./contenders.js";
import { chooseRows, SCENARIO_CHOICES } from "./scenarios.js";

const CONTENDER_NAMES = Object.keys(CONTENDERS) as ContenderName[];

const FLAGS = {
  scenario: { type: "string", multiple: true },
  contender: { type: "string", multiple: true },
  passes: { type: "string", default: "3" },
  seconds: { type: "string", default: "5" },
  "ledger-thousands": { type: "string", default: "1000" },
  profile: { type: "boolean" },
  out: { type: "string" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

const USAGE = `Usage: npm run bench -- [options]

  --scenario <names>   ${SCENARIO_CHOICES.join(", ")} (default: all)
  --contender <names>  ${CONTENDER_NAMES.join(", ")}
  --passes <count>     how many times to run everything, in turn (default: ${FLAGS.passes.default})
  --seconds <count>    how long to measure steady play, after its warm-up (default: ${FLAGS.seconds.default})
  --ledger-thousands <count>
                       thousands of entries in the larger ledger of admin-scale (default: ${FLAGS["ledger-thousands"].default})
  --profile            take CPU profiles of game-service and its players during steady play
  --out <folder>       where the report and the profiles go (default: bench/results)
  --json               print the report as JSON, and not as Markdown

Examples:
  npm run bench
  npm run bench -- --scenario eager --contender ladders-socket,colyseus
  npm run bench -- --scenario eager,whole-games --contender ladders,ladders-socket
  npm run bench -- --scenario human --contender ladders --passes 1 --profile`;

export type Options = ReturnType<typeof parseOptions>;

/** Ends the process after --help or a bad argument. */
export function readOptions(): Options {
  try {
    return parseOptions();
  } catch (error) {
    console.error(`bench: ${(error as Error).message}\nAdd --help to see the usage.`);
    process.exit(2);
  }
}

function parseOptions() {
  const { values } = parseArgs({ options: FLAGS });
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }

  const rows = chooseRows(
    choices("--scenario", SCENARIO_CHOICES, values.scenario),
    choices("--contender", CONTENDER_NAMES, values.contender),
  );
  if (rows.length === 0) throw new Error("none of these contenders runs in these scenarios");

  return {
    rows,
    passes: count("--passes", 25, values.passes),
    seconds: count("--seconds", 60, values.seconds),
    ledgerEntries: 1000 * count("--ledger-thousands", 10_000, values["ledger-thousands"]),
    profile: values.profile ?? false,
    json: values.json ?? false,
    // A package manager runs this in the repository's root, wherever the user is.
    outFolder: values.out
      ? resolve(process.env.INIT_CWD ?? ".", values.out)
      : fileURLToPath(new URL("results", import.meta.url)),
  };
}

function choices<Name extends string>(flag: string, names: readonly Name[], given: string[] = []): Name[] {
  return given
    .flatMap((list) => list.split(","))
    .map((text) => {
      const name = names.find((each) => each === text);
      if (!name) throw new Error(`${flag} must be among ${names.join(", ")}`);
      return name;
    });
}

function count(flag: string, max: number, text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= max) return Number(text);
  throw new Error(`${flag} must be a whole number from 1 to ${max}`);
}
