// Preloaded into a replica: on SIGUSR2 it collects garbage and logs the size of its heap.
process.on("SIGUSR2", () => {
  globalThis.gc();
  console.error(JSON.stringify({ heapBytes: process.memoryUsage().heapUsed }));
});
