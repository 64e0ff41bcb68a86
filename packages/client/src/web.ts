export { connectWeb } from "./connect-web.js";
export * from "./portable.js";
