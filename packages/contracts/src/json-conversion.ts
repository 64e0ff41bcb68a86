import type { Duration } from "./generated/google/protobuf/duration.js";
import { durationFromProto } from "./time-conversion.js";

/** Writes what `toJSON` gives. That leaves a duration as an object, where proto JSON has text such as "120s". */
export function stringifyProtoJson(json: unknown, indent?: number): string {
  const replace = (key: string, value: Partial<Duration>) =>
    key === "turnTimeout" ? `${durationFromProto({ seconds: 0, nanos: 0, ...value }) / 1000}s` : value;
  return JSON.stringify(json, replace, indent);
}
