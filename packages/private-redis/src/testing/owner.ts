// A process that starts a private Redis on the given folder, prints its URL and waits to be killed.
import { startPrivateRedis } from "../private-redis.js";

const redis = await startPrivateRedis({ folder: process.argv[2] });
console.log(redis.url);
