import { devNull, tmpdir } from "node:os";
import { expect, it } from "vitest";
import { crashReport } from "./crash-report.js";

// A test can't fill a disk, but /proc has no free blocks either.
it.skipIf(process.platform !== "linux")("a full disk is named, although Redis could log nothing", () => {
  expect(crashReport("/proc", devNull).message).toContain("The disk that holds /proc is full");
  expect(crashReport(tmpdir(), devNull).message).not.toContain("is full");
});
