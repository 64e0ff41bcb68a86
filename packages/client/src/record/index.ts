export type { RecordCheck, RecordFault } from "./fault.js";
export { fetchRecord } from "./fetch-record.js";
export { formatRecord, type GameRecord, parseRecord, RecordError } from "./game-record.js";
export { type Verdict, verifyRecord } from "./verify-record.js";
