// A fixture is the Redis that a release left behind, and what that release showed for it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";

const FOLDER = new URL("./fixtures/", import.meta.url);

export function readFixtures() {
  return readdirSync(FOLDER).map((name) =>
    JSON.parse(gunzipSync(readFileSync(new URL(name, FOLDER))).toString()),
  );
}

/** Refuses to overwrite one, since what a release stored never changes. */
export function writeFixture(fixture): void {
  const file = new URL(`${fixture.release}.json.gz`, FOLDER);
  writeFileSync(file, gzipSync(JSON.stringify(fixture, null, 1), { level: 9 }), { flag: "wx" });
}
