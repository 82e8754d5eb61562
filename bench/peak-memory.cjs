// Loaded before a measured program. Reports the process's peak memory, threads included.
if (require("node:worker_threads").isMainThread)
  process.on("exit", () =>
    console.error(`peak ${Math.round(process.resourceUsage().maxRSS * 1024e-6)} MB`),
  );
