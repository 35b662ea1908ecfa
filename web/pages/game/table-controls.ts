import type { GameRequest } from "../../data/game-sources/source.ts";
import type { GameRoute } from "../../data/paths.ts";
import type { GameView } from "../../table/game-view.ts";
import type { Replay } from "../../table/replay/replay.ts";
import type { Table } from "../../table/table.ts";
import type { Hints } from "./hints.ts";

export type TableDialog = "resign" | "abort" | "share";

/** What the table's buttons, dialogs and result card use of `<game-table>`. Their events are fired on it. */
export interface TableControls extends Table {
  readonly game: GameView;
  readonly route: GameRoute;
  /** The next game is being set up. */
  readonly busy: boolean;
  readonly replay: Replay;
  readonly hints: Hints;
  dialog: TableDialog | undefined;
  readonly send: (request: GameRequest) => void;
  toPresent(): void;
}
