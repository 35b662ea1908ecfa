// Makes the disk of this process's SQLite files seem full or failing. No real disk is filled.
// A server that preloads this file takes the name of a fault as an IPC message, and answers once it holds.
import { interceptSql } from "./intercept-sql.mjs";

const connections = new Set();
let isFailing = false;
let commits = 0;

interceptSql((sql, run, connection) => {
  if (connection.location()?.endsWith("hexroom.db")) connections.add(connection);
  if (sql !== "COMMIT" || !isFailing || !connections.has(connection) || ++commits % 3 === 0) return run();
  // A sync can fail after the data has reached the disk.
  if (commits % 4 === 0) run();
  throw Object.assign(new Error("disk I/O error"), { code: "ERR_SQLITE_ERROR" });
});

/** SQLite itself then fails with SQLITE_FULL, as soon as a write needs another page. */
function fill(connection) {
  connection.exec("CREATE TABLE IF NOT EXISTS filler (bytes); PRAGMA max_page_count = 1");
  while (connection.prepare("PRAGMA freelist_count").get().freelist_count > 1) {
    connection.exec("INSERT INTO filler VALUES (zeroblob(3000))");
  }
}

/** `fault` is "full", "failing" or "none". */
export function setDiskFault(fault) {
  isFailing = fault === "failing";
  for (const connection of connections) {
    if (!connection.isOpen) connections.delete(connection);
    else if (fault === "full") fill(connection);
    else connection.exec("PRAGMA max_page_count = 1000000; DROP TABLE IF EXISTS filler");
  }
}

if (process.env.DISK_FAULTS_BY_IPC)
  process.on("message", (fault) => (setDiskFault(fault), process.send(fault)));
