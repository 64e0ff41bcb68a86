import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { needProgram, sharedStack } from "../stack/index.js";
import { docBlocks } from "../support/doc-blocks.js";

const stack = sharedStack();

it.skipIf(!needProgram("curl") || !needProgram("jq"))(
  "curl plays the docs' game, and prints what they show",
  async () => {
    const script = docBlocks("http.md", "sh").join("").replaceAll("http://127.0.0.1:7400", stack.webUrl);

    const { stdout } = await promisify(execFile)("bash", ["-ec", script], {
      env: { ...process.env, no_proxy: "*" },
    });

    expect(stdout).toBe(docBlocks("http.md", "text").join(""));
  },
);
