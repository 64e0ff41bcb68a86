// ladders/client
export {
  type ConnectOptions,
  connect,
  type PlayOptions,
  playEagerly,
  type ServiceAddress,
} from "@ladders/client";
export * from "./client-common.js";
