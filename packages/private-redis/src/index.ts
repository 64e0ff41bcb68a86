export { findRedisServer } from "./find-redis-server.js";
export { type PrivateRedis, startPrivateRedis } from "./private-redis.js";
export { findProgram } from "./programs.js";
