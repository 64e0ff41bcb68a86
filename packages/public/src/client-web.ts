// ladders/client/web
export { connectWeb } from "@ladders/client/web";
export * from "./client-common.js";
