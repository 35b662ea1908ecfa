import { isDeepStrictEqual } from "node:util";
import { putAll, type RowContent } from "../stores/view-store.ts";
import type { Subscriber, Versioned } from "./subscription.ts";

/**
 * A pure function from a stream's state to view rows. Once it has returned a row, it must return that row
 * for every later state too, because rows are overwritten and never deleted.
 *
 * In an object that is built at every move, put the spread last: `{ data, ...key }`. If a new key follows a leading
 * spread, Node.js 20 creates a hidden class each time, which only a full garbage collection frees.
 */
export type Projection<State> = (state: State) => readonly RowContent[];

/** The subscriber that writes the rows of these projections, each with the stream's version as its `seq`. */
export function project<State extends Versioned>(...projections: Projection<State>[]): Subscriber<State> {
  const rowsOf = (state: State): RowContent[] => projections.flatMap((projection) => projection(state));

  return async (state, { services, lastHandled }) => {
    if (lastHandled?.version === state.version) return;
    // Rows that the last commit did not change are skipped, if this process wrote the version just before it.
    // If it has missed a version, another process may have written other rows for that one, so all are written.
    const stored = lastHandled?.version === state.previousVersion ? rowsOf(lastHandled) : [];
    const changed = rowsOf(state).filter(
      (row) =>
        !stored.some((old) => old.part === row.part && old.key === row.key && isDeepStrictEqual(old, row)),
    );
    await putAll(
      services.views,
      changed.map((row) => ({ seq: state.version, ...row })),
    );
  };
}
