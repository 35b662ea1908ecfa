import { DatabaseSync } from "@photostructure/sqlite";

/**
 * Calls `intercept(sql, run, connection)` in place of `exec`, on every connection that is opened from now on.
 * The driver's own methods are read-only, so new connections get another prototype. The result undoes that.
 */
export function interceptSql(intercept) {
  const { prototype } = DatabaseSync;
  function exec(sql) {
    return intercept(sql, (text = sql) => prototype.exec.call(this, text), this);
  }
  DatabaseSync.prototype = Object.create(prototype, { exec: { value: exec } });
  return () => void (DatabaseSync.prototype = prototype);
}
