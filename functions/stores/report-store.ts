// Reports are items of the Chat table that belong to their reporter. So they are backed up, and erased with the chat.
import { newId } from "../ids.ts";
import { LAST_CHARACTER, queryAll, type Item, type Tables } from "../ports/tables.ts";
import { ID_PREFIXES, type ChatItem } from "./chat-store.ts";
import { readPageWith, type ListPage, type PageRequest } from "./pages.ts";

const FORMAT_VERSION = 1;

/** Stands in place of a game's id in the table's key. */
const PARTITION = "reports";

export interface StoredReport extends Pick<ChatItem, "id" | "at" | "erasures"> {
  readonly reporter: string;
  /** The game's players when the report was filed, if the reporter was one of them. */
  readonly gamePlayers?: readonly string[];
  /** The reported player's `erasures` when the report was filed. */
  readonly reportedErasures: number;
  readonly report: {
    readonly player: string;
    readonly game?: string;
    /** Without `game`, it is in the lobby. */
    readonly message?: string;
    readonly championship?: string;
    readonly text: string;
  };
}

/** The table's index finds an item by its `player`, so that is where the reporter is stored. */
type ReportItem = Omit<StoredReport, "reporter"> & Pick<ChatItem, "player">;

const reportIn = ({ player, ...fields }: ReportItem): StoredReport => ({ ...fields, reporter: player });

export interface ReportStore {
  /** Does nothing if a report with this id is there. */
  add(report: StoredReport): Promise<void>;
  find(id: string): Promise<StoredReport | undefined>;
  /** Newest first. */
  page(page: Pick<PageRequest, "size" | "start">): Promise<ListPage<StoredReport>>;
  delete(id: string): Promise<void>;
}

/** The time comes first, so that reports are stored in order. */
export const newReportId = (at: number): string =>
  `${ID_PREFIXES.report}${at.toString(36).padStart(9, "0")}${newId().slice(0, 10)}`;

export const isReportItem = ({ game }: Item): boolean => game === PARTITION;

export function reportStore(tables: Tables): ReportStore {
  return {
    async add({ reporter, ...fields }) {
      const item = { game: PARTITION, v: FORMAT_VERSION, ...fields, player: reporter };
      await tables.put("Chat", item, [{ attribute: "id", is: "missing" }]);
    },

    async find(id) {
      const keys = /^\w{1,64}$/.test(id) ? [{ game: PARTITION, id }] : [];
      const [item] = await tables.batchGet("Chat", keys);
      return item && reportIn(item as unknown as ReportItem);
    },

    page: (page) =>
      readPageWith(
        async (range) =>
          (await queryAll<ReportItem>(tables, "Chat", { partition: PARTITION, ...range })).map(reportIn),
        ({ id }) => id,
        { from: ID_PREFIXES.report, to: ID_PREFIXES.report + LAST_CHARACTER, descending: true, ...page },
      ),

    async delete(id) {
      await tables.delete("Chat", { game: PARTITION, id });
    },
  };
}
