import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jwtVerify } from "jose";
import { describe, expect, it } from "vitest";
import { runLadders, temporaryFolder } from "../stack/index.js";

const SECRET = "a secret of well over thirty-two bytes";

async function claimsOf(token, secret) {
  return (await jwtVerify(token.trim(), new TextEncoder().encode(secret))).payload;
}

describe("ladders token", () => {
  it("prints only a token, signed with the given secret for the given audience", async () => {
    const env = { LADDERS_TOKEN_SECRET: SECRET, LADDERS_TOKEN_AUDIENCE: "ladders" };
    const args = ["token", "--role", "operator", "--subject", "finance", "--expires-in", "2h"];
    const earliest = Math.floor(Date.now() / 1000);
    const { stdout, stderr, code } = await runLadders(args, { env });

    const { exp, ...claims } = await claimsOf(stdout, SECRET);
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(claims).toEqual({
      sub: "finance",
      name: expect.stringMatching(/^Player \d{4}$/),
      role: "operator",
      aud: "ladders",
    });
    expect(exp - 7200).toBeGreaterThanOrEqual(earliest);
    expect(exp - 7200).toBeLessThanOrEqual(Date.now() / 1000);
  });

  it("makes one secret, closed to other users, however many commands start together", async () => {
    const folder = join(temporaryFolder(), "new folder");
    const mint = () =>
      runLadders(["token", "--subject", "ada", "--json"], { env: { LADDERS_DATA_DIR: folder } });
    const outcomes = await Promise.all([mint(), mint(), mint()]);

    const file = join(folder, "token-secret");
    for (const { stdout } of outcomes) {
      const claims = await claimsOf(JSON.parse(stdout).token, readFileSync(file, "utf8").trim());
      expect(claims).toMatchObject({ sub: "ada", role: "player" });
    }
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(statSync(folder).mode & 0o777).toBe(0o700);
  });

  it("leaves a damaged secret as it is, and names its file", async () => {
    const folder = temporaryFolder();
    const file = join(folder, "token-secret");
    writeFileSync(file, "cut");

    const outcome = await runLadders(["token", "--subject", "ada"], { env: { LADDERS_DATA_DIR: folder } });

    expect(outcome).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(file) });
    expect(readFileSync(file, "utf8")).toBe("cut");
  });

  it.each([
    [[], SECRET, "--subject"],
    [["--subject", ""], SECRET, "--subject"],
    [["--subject", "ada", "--role", "king"], SECRET, "finance, operator, service"],
    [["--subject", "ada", "--expires-in", "0s"], SECRET, "from 1s to 3650d"],
    [["--subject", "ada"], "short", "LADDERS_TOKEN_SECRET must be set to at least 32 bytes"],
  ])("refuses %j with the secret %j", async (args, secret, message) => {
    const outcome = await runLadders(["token", ...args], { env: { LADDERS_TOKEN_SECRET: secret } });

    expect(outcome).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});
