import { jsonView, plainView } from "./line-views.js";
import { screenView } from "./screen-view.js";
import type { GameView, Viewer } from "./view.js";

export function openView({ json }: { readonly json?: boolean }, viewer: Viewer): GameView {
  if (json) return jsonView();
  return process.stdout.isTTY && process.env.TERM !== "dumb" ? screenView(viewer) : plainView(viewer);
}
