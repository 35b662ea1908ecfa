import { GAMES as REAL_GAMES } from "../../../engine/games.ts";
import { memoize } from "../../../engine/memoize.ts";

/** The real rules. A dozen instances fold each game, and `play` is pure, so each move is worked out only once. */
export const GAMES = REAL_GAMES.map((rules) => {
  const playedFrom = memoize(() => new Map());
  function play(position, move, chance) {
    const [played, key] = [playedFrom(position), `${rules.formatMove(move)}=${chance}`];
    if (!played.has(key)) played.set(key, rules.play(position, move, chance));
    return played.get(key);
  }
  return { ...rules, play };
});
