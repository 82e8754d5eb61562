// Loaded before a measured program. Reports its peak memory on Linux, where `maxRSS` can be the parent's.
if (require("node:worker_threads").isMainThread && process.platform === "linux")
  process.on("exit", () => {
    const [, kB] = /VmHWM:\s+(\d+)/.exec(
      require("node:fs").readFileSync("/proc/self/status", "utf8"),
    );
    console.error(`peak ${Math.round(kB / 1000)} MB`);
  });
