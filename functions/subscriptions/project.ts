import { isDeepStrictEqual } from "node:util";
import { putAll, type RowContent } from "../stores/view-store.ts";
import type { Subscriber, Versioned } from "./subscription.ts";

/**
 * A pure function from a stream's state to view rows. Once it has returned a row, it must return that row
 * for every later state too, because rows are overwritten and never deleted.
 */
export type Projection<State> = (state: State) => readonly RowContent[];

/** The subscriber that writes the rows of these projections, each with the stream's version as its `seq`. */
export function project<State extends Versioned>(...projections: Projection<State>[]): Subscriber<State> {
  const rowsOf = (state: State): RowContent[] => projections.flatMap((projection) => projection(state));

  return async (state, { services, previous }) => {
    if (previous?.version === state.version) return;
    // An unchanged row can be skipped only if no version lies between the two.
    // Another function could have written that version's row, which may differ from both.
    const stored = previous?.version === state.previousVersion ? rowsOf(previous) : [];
    const changed = rowsOf(state).filter(
      (row) => !stored.some((old) => old.part === row.part && isDeepStrictEqual(old, row)),
    );
    await putAll(
      services.views,
      changed.map((row) => ({ ...row, seq: state.version })),
    );
  };
}
