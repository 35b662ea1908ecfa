import type { Tables } from "../../functions/ports/tables.ts";
import { createServices, type Services } from "../../functions/services.ts";

/** The functions' services, for a command. It cannot reach the site's sockets, so it has no watchers to push to. */
export const cliServices = (tables: Tables, now?: () => number): Services => ({
  ...createServices({ tables, sockets: { post: async () => false }, now }),
  watchers: {
    add: async () => {},
    renew: async () => {},
    list: async () => [],
    listIfAtMost: async () => [],
    remove: async () => {},
  },
  logger: console,
});
