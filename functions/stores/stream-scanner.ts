import { isOfKind } from "../event-store/stream-id.ts";
import { keyOf } from "../ports/table-definitions.ts";
import type { Item, Tables } from "../ports/tables.ts";

/** Where a scan goes on. It is plain JSON, so it can be stored. */
export interface ScanPosition {
  readonly table: "Players" | "Events";
  readonly cursor?: Item;
}

export const SCAN_START: ScanPosition = { table: "Players" };

const hasSubscribers = ({ key, isListed }: Item): boolean =>
  isOfKind("player", key) || isOfKind("relations", key) || (isOfKind("token", key) && !isListed);

/** Finds every player and their lists, every legacy token and every stream, a page at a time. The last page has no `next`. */
export type StreamScanner = (
  position: ScanPosition,
) => Promise<{ readonly streamIds: string[]; readonly next?: ScanPosition }>;

export const streamScanner =
  (tables: Tables): StreamScanner =>
  async ({ table, cursor }) => {
    const isEvents = table === "Events";
    const page = await tables.scan(
      table,
      isEvents ? [{ attribute: "seq", is: "equal", value: 1 }] : undefined,
      cursor,
    );
    const streamIds = isEvents
      ? page.items.map(({ game }) => String(game))
      : page.items.filter(hasSubscribers).map(({ key }) => String(key));
    if (page.cursor) return { streamIds, next: { table, cursor: keyOf(table, page.cursor) } };
    return { streamIds, next: isEvents ? undefined : { table: "Events" } };
  };
