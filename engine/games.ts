// The list of games. It imports every game's rules, so a game's page must not import it.
import { hextri } from "./hextri/rules.ts";
import { refuse } from "./protocol/errors.ts";
import { quote } from "./protocol/parse.ts";
import { ok, type Result } from "./result.ts";
import type { Rules } from "./rules.ts";
import { tantrix } from "./tantrix/rules.ts";

/** The rules of every game that the site offers. Each also needs its entry in definitions.ts. */
export const GAMES: readonly Rules[] = [tantrix, hextri];

export function findRules(games: readonly Rules[], name: string): Result<Rules> {
  const rules = games.find(({ game }) => game === name);
  if (rules) return ok(rules);
  const known = games.map(({ game }) => quote(game)).join(" or ");
  return refuse("bad-request", `game: expected ${known}, got ${quote(name)}`);
}
