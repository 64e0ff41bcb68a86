export { findProgram } from "./find-program.js";
export { findRedisServer } from "./find-redis-server.js";
export { type PrivateRedis, startPrivateRedis } from "./private-redis.js";
