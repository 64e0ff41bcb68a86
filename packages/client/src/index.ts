export { type ConnectOptions, connect, type ServiceAddress } from "./connect.js";
export { type PlayOptions, playEagerly } from "./play-eagerly.js";
export * from "./portable.js";
