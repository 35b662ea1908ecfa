import { hextriRecipe } from "./hextri.ts";
import type { Recipe } from "./recipe.ts";
import { tantrixRecipe } from "./tantrix.ts";

/** By game. */
export const RECIPES: Readonly<Record<string, Recipe>> = { tantrix: tantrixRecipe, hextri: hextriRecipe };
