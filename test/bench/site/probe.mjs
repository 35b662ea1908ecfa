// Loaded into the measured server, which tells on request what it has used.
import { existsSync, readFileSync } from "node:fs";

const STATUS = "/proc/self/status";

/** LevelDB maps its files, and their pages count as resident although the system can drop them. Linux tells the rest. */
const anonymous = () =>
  existsSync(STATUS) && 1024 * Number(/RssAnon:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))?.[1]);

process.on("message", (question) => {
  if (question === "memory") globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send(
    question === "memory" ? { ...process.memoryUsage(), anonymous: anonymous() } : (user + system) / 1000,
  );
});
// So that no server outlives its benchmark.
process.on("disconnect", () => process.exit());
