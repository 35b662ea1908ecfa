// The figures of docs/review.md.
import { range } from "../../engine/lists.ts";
import { fold } from "../../engine/match/evolve.ts";
import { tantrix } from "../../engine/tantrix/rules.ts";
import { Table } from "../support/random-games.ts";
import { quantile, row } from "./table.ts";

const FOLDED_GAMES = 100;

export const PARTS = {
  fold() {
    for (const players of [2, 4]) {
      // Each log is read from text and folded once, so that nothing is remembered of its boards.
      const logs = range(FOLDED_GAMES).map((seed) =>
        JSON.stringify(new Table({ players, seed }).play().events),
      );
      const times = logs.map((log) => {
        const events = JSON.parse(log);
        const start = performance.now();
        fold(tantrix, events);
        return performance.now() - start;
      });
      const [median, most] = [0.5, 0.9].map((share) => quantile(times, share).toFixed(2));
      row(`Folding a Tantrix game of ${players} players`, `median ${median} ms, 9 in 10 within ${most} ms`);
    }
  },
};
