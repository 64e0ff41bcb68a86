export { buildIfStale as setup } from "../../scripts/set-up/build-if-stale.js";
