import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { TestProject } from "vitest/node";
import { ROOT } from "../../scripts/set-up/steps.js";
import { run } from "./shell.js";

declare module "vitest" {
  interface ProvidedContext {
    /** A repository that holds this checkout's files, committed or not. */
    gitUrl: string;
    /** A copy of examples/ outside the checkout, with the packed package installed in it. */
    examplesFolder: string;
    /** A project that has installed only the packed client. */
    clientFolder: string;
  }
}

export async function setup(project: TestProject) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "ladders-package-")));
  const repository = join(folder, "repository");
  const examples = join(folder, "my project");
  const client = join(folder, "my client");

  await commitCheckout(repository);
  const packed = await run(["npm", "pack", "--json", "--pack-destination", folder], ROOT);
  const [{ filename }] = JSON.parse(packed.stdout);

  cpSync(join(repository, "examples"), examples, {
    recursive: true,
    filter: (path) => !path.endsWith("node_modules"),
  });
  await Promise.all([run(["npm", "install", join(folder, filename)], examples), installClient(client)]);

  project.provide("gitUrl", pathToFileURL(repository).href);
  project.provide("examplesFolder", examples);
  project.provide("clientFolder", client);
  return () => rmSync(folder, { recursive: true });
}

async function installClient(project: string): Promise<void> {
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const packed = await run(
    ["npm", "run", "--silent", "pack:client", "--", "--pack-destination", project],
    ROOT,
  );
  await run(["npm", "install", `./${packed.stdout.trim()}`], project);
}

async function commitCheckout(repository: string): Promise<void> {
  const { stdout } = await run(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], ROOT);
  for (const file of stdout.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }

  const identity = [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgsign=false",
  ];
  await run(["git", "init"], repository);
  await run(["git", "add", "--all"], repository);
  await run(["git", ...identity, "commit", "--quiet", "--message", "Copy the checkout"], repository);
}
