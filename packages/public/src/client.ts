// ladders/client
export {
  type ConnectOptions,
  connect,
  type ServiceAddress,
} from "@ladders/client";
export * from "./client-common.js";
