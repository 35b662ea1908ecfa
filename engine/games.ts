import { hextri } from "./hextri/rules.ts";
import { quote } from "./protocol/parse.ts";
import { refuse } from "./protocol/errors.ts";
import { ok, type Result } from "./result.ts";
import type { Rules } from "./rules.ts";
import { tantrix } from "./tantrix/rules.ts";

/** Every game that the site offers. */
export const GAMES: readonly Rules[] = [tantrix, hextri];

export function findRules(games: readonly Rules[], name: string): Result<Rules> {
  const rules = games.find(({ game }) => game === name);
  if (rules) return ok(rules);
  const known = games.map(({ game }) => quote(game)).join(" or ");
  return refuse("bad-request", `game: expected ${known}, got ${quote(name)}`);
}
