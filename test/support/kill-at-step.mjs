// Preloaded, this kills its process just before the KILL_AT_STEP-th change that it makes to files.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { interceptSql } from "./intercept-sql.mjs";

let stepsLeft = Number(process.env.KILL_AT_STEP);
const step = () => --stepsLeft === 0 && process.kill(process.pid, "SIGKILL");

for (const name of ["writeFileSync", "renameSync", "rmSync"]) {
  const real = fs[name];
  fs[name] = (...args) => (step(), real(...args));
}
syncBuiltinESMExports();
interceptSql((sql, run) => (sql === "COMMIT" && step(), run()));
