export { type ConnectOptions, connect, type ServiceAddress } from "./connect.js";
export * from "./portable.js";
