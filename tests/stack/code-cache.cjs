// Preloaded into the built command. Compiling its bundle is over a third of a start, and the tests start it hundreds of
// times, so V8's compiled code is kept until the next build. Node 22 has NODE_COMPILE_CACHE for this.
const { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } = require("node:fs");
const { createRequire, wrap } = require("node:module");
const { basename, dirname, join } = require("node:path");
const { Script } = require("node:vm");

const DIST = join(__dirname, "../../dist");
const CACHE = join(__dirname, "../../node_modules/.cache/ladders-code");
const STARTED_MS = 3000;

const unsaved = new Map();
const loadAsUsual = require.extensions[".js"];

require.extensions[".cjs"] = (module, filename) => {
  if (dirname(filename) !== DIST) return loadAsUsual(module, filename);

  // V8 itself would notice only a change of length.
  const cacheFile = join(CACHE, `${basename(filename)}-${statSync(filename).mtimeMs}-${process.version}`);
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  const script = new Script(wrap(readFileSync(filename, "utf8")), { filename, cachedData });
  if (!cachedData) unsaved.set(cacheFile, script);

  script.runInThisContext()(module.exports, createRequire(filename), module, filename, DIST);
};

function save() {
  for (const [cacheFile, script] of unsaved) {
    // Other processes must never read half a file.
    const draft = `${cacheFile}.${process.pid}`;
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, script.createCachedData());
    renameSync(draft, cacheFile);
  }
  unsaved.clear();
}

// V8 compiles a function when it is first called, so saving waits until the start's have been.
setTimeout(save, STARTED_MS).unref();
process.on("exit", save);
