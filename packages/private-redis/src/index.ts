export { findRedisServer } from "./find-redis-server.js";
export { startPrivateRedis } from "./private-redis.js";
export { findProgram } from "./programs.js";
