// The games with their bots and analysts. Their networks are large, so only code that searches imports this.
import type { GameDefinition } from "./game-definition.ts";
import { hextriDefinition } from "./hextri/definition.ts";
import { tantrixDefinition } from "./tantrix/definition.ts";

const DEFINITIONS: readonly GameDefinition[] = [tantrixDefinition, hextriDefinition];

/** For a name that is known to be valid. Use `findRules` for untrusted input. */
export function definitionOf(game: string): GameDefinition {
  const definition = DEFINITIONS.find(({ rules }) => rules.game === game);
  if (!definition) throw new Error(`There is no game called ${game}`);
  return definition;
}
