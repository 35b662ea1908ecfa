// Loaded into the measured server, which tells on request what it has used.

process.on("message", (question) => {
  if (question === "memory") globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send(question === "memory" ? process.memoryUsage() : (user + system) / 1000);
});
// So that no server outlives its benchmark.
process.on("disconnect", () => process.exit());
