// The list of games. It imports every game's rules, bot and analyst, so a game's page must not import it.
import type { GameDefinition } from "./game-definition.ts";
import { hextriDefinition } from "./hextri/definition.ts";
import { refuse } from "./protocol/errors.ts";
import { quote } from "./protocol/parse.ts";
import { ok, type Result } from "./result.ts";
import type { Rules } from "./rules.ts";
import { tantrixDefinition } from "./tantrix/definition.ts";

const DEFINITIONS: readonly GameDefinition[] = [tantrixDefinition, hextriDefinition];

/** The rules of every game that the site offers. */
export const GAMES: readonly Rules[] = DEFINITIONS.map(({ rules }) => rules);

/** For a name that is known to be valid. Use `findRules` for untrusted input. */
export function definitionOf(game: string): GameDefinition {
  const definition = DEFINITIONS.find(({ rules }) => rules.game === game);
  if (!definition) throw new Error(`There is no game called ${game}`);
  return definition;
}

export function findRules(games: readonly Rules[], name: string): Result<Rules> {
  const rules = games.find(({ game }) => game === name);
  if (rules) return ok(rules);
  const known = games.map(({ game }) => quote(game)).join(" or ");
  return refuse("bad-request", `game: expected ${known}, got ${quote(name)}`);
}
