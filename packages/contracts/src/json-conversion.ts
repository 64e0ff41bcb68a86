import { DURATION_FIELDS } from "./generated/duration-fields.js";
import { Duration } from "./generated/google/protobuf/duration.js";
import { durationFromProto } from "./time-conversion.js";

/**
 * Writes what `toJSON` gives. That leaves a duration as an object, where proto JSON has text such as "120s".
 * ts-proto's `useDuration=string` would also change the released types of those fields.
 */
export function stringifyProtoJson(json: unknown, indent?: number): string {
  return JSON.stringify(
    json,
    (key, value) => (DURATION_FIELDS.has(key) ? durationToJson(value) : value),
    indent,
  );
}

/** A key of a map of strings may be spelt like a field, so only objects are converted. */
function durationToJson(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(durationToJson);
  return value instanceof Object ? `${durationFromProto(Duration.fromJSON(value)) / 1000}s` : value;
}
