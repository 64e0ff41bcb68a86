// Makes dist/ for `npm run build`, for packing, and for an install from a git URL.
import { IS_UNDER_PNPM, setUp } from "./set-up/set-up.js";

// pnpm runs `prepare` after each install in a clone, where a build is unwanted. When it needs one it runs `prepack`.
if (!(IS_UNDER_PNPM && process.env.npm_lifecycle_event === "prepare")) setUp();
