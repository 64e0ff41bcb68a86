import { expect, it } from "vitest";
import { readRedisSettings } from "./redis-settings.js";
import { faultOf, warningsOf } from "./requirements.js";

const settingsWith = (env = {}) => readRedisSettings({ LADDERS_REDIS_URL: "redis://localhost", ...env });

it("an old Redis is refused, whatever risk is accepted", () => {
  const daring = settingsWith({ LADDERS_REDIS_MAY_LOSE_DATA: "on" });

  expect(faultOf({ redis_version: "6.2.14" }, daring)).toContain(
    "version 6.2.14, and Ladders needs 7 or newer",
  );
  expect(faultOf({ redis_version: "10.0.0" }, daring)).toBeUndefined();
});

it("a replica makes up for an append-only file only once it is online", () => {
  const reportWith = (state) => ({ aof_enabled: "0", slave0: `ip=10.0.0.2,state=${state},offset=14,lag=0` });

  expect(faultOf(reportWith("wait_bgsave"), settingsWith())).toContain(
    "set appendonly yes, or give it a replica",
  );
  expect(faultOf(reportWith("online"), settingsWith())).toBeUndefined();
});

it("a replica that is still loading its copy doesn't make up for an append-only file", () => {
  const report = { aof_enabled: "0", slave0: "ip=10.0.0.2,state=online,offset=0,lag=0" };

  expect(faultOf({ ...report, master_repl_offset: "900" }, settingsWith())).toContain("set appendonly yes");
  expect(faultOf({ ...report, master_repl_offset: "0" }, settingsWith())).toBeUndefined();
});

it("a Redis that tells nothing is served on, with a warning for each thing that is unknown", () => {
  expect(faultOf({}, settingsWith())).toBeUndefined();
  expect(warningsOf({}, settingsWith())).toEqual(
    ["has replicas", "evicts keys", "syncs each write"].map((what) => expect.stringContaining(what)),
  );
});
