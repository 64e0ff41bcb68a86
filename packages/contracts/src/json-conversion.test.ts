import { expect, test } from "vitest";
import { proto, stringifyProtoJson } from "./index.js";

test.each([
  [{ seconds: 120 }, "120s"],
  [{ seconds: 1, nanos: 500_000_000 }, "1.5s"],
  [{}, "0s"],
])("the duration %j is written as %s", (turnTimeout, text) => {
  const json = proto.Game.toJSON(proto.Game.create({ turnTimeout }));

  expect(stringifyProtoJson({ games: [json] })).toBe(`{"games":[{"turnTimeout":"${text}"}]}`);
});

test("a map's key that is spelt like a duration's field keeps its text", () => {
  const json = proto.RollRefusal.toJSON(proto.RollRefusal.create({ metadata: { turnTimeout: "soon" } }));

  expect(stringifyProtoJson(json)).toBe('{"metadata":{"turnTimeout":"soon"}}');
});
