export { LaddersProcess, runLadders } from "./ladders-process.js";
export { needProgram } from "./need-program.js";
export { reservePorts } from "./reserve-ports.js";
export type { ServiceProcess } from "./service-process.js";
export { sharedStack } from "./shared-stack.js";
export type { Stack } from "./stack.js";
export { mintToken } from "./stack.js";
export { type DedicatedStack, type StackOptions, startStack } from "./start-stack.js";
export { temporaryFolder } from "./temporary-folder.js";
