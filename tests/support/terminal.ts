import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { temporaryFolder } from "../stack/index.js";
import { PROGRAM } from "../stack/ladders-process.js";

/** Runs `ladders` in a tmux of its own until the test ends. In `script`, "$@" is that command. */
export function openTerminal(script, args, { columns, rows, env = process.env }) {
  const socket = join(temporaryFolder(), "tmux");
  const tmux = (...words) =>
    execFileSync("tmux", ["-u", "-S", socket, "-f", "/dev/null", ...words], { encoding: "utf8", env });

  // `read` keeps the screen there once the command has ended.
  const command = ["sh", "-c", `${script}; read _`, "sh", process.execPath, PROGRAM, ...args];
  tmux("new-session", "-d", "-x", String(columns), "-y", String(rows), ...command);
  onTestFinished(() => void tmux("kill-server"));

  return {
    screen: () => tmux("capture-pane", "-p").trimEnd(),
    press: (...keys) => tmux("send-keys", ...keys),
  };
}
