import type { Tables } from "../../functions/ports/tables.ts";

/** The flags that name a site. */
export interface SiteOptions {
  readonly data: string;
  readonly stack?: string;
  /** Each is `Events=NAME` or the like. */
  readonly table?: readonly string[];
  readonly region?: string;
  readonly settings?: string;
}

export interface SiteTables {
  /** For messages, such as "the data folder /srv/hexroom". */
  readonly name: string;
  readonly tables: Tables;
  /** Whether a server may be reacting to each write as it is made. */
  readonly isRunning: boolean;
}
