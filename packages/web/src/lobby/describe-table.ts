import type { proto } from "@ladders/client/web";
import { t } from "../language/translate.js";

/** Tells a table from others with the same names at it, and is short enough to say aloud. */
export function tableName({ id }: proto.Game): string {
  return t("lobby.table", { id: id.slice(0, 4) });
}
