import type { Duration } from "./generated/google/protobuf/duration.js";

export function timeToProto(time: number | undefined): Date | undefined {
  return time === undefined ? undefined : new Date(time);
}

export function durationToProto(milliseconds: number): Duration {
  return { seconds: Math.floor(milliseconds / 1000), nanos: (milliseconds % 1000) * 1e6 };
}

/** In whole milliseconds. */
export function durationFromProto({ seconds, nanos }: Duration): number {
  return seconds * 1000 + Math.floor(nanos / 1e6);
}
