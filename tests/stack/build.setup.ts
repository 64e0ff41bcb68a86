export { buildIfStale as setup } from "../../scripts/set-up/set-up.js";
