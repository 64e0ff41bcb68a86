import type { proto } from "@ladders/client/web";

/** Tells a table from others with the same names at it, and is short enough to say aloud. */
export function tableName({ id }: proto.Game): string {
  return `Table ${id.slice(0, 4)}`;
}
