// Where `npm run build` puts things, in a checkout and in an installed package alike.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Finds an installed package's folder as this package would. */
export const folderOf = (name: string): string =>
  dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

export const CLIENT = join(folderOf("hexroom"), "dist/web");

/** Holds a folder for each function. */
export const BUNDLES = join(folderOf("hexroom"), "dist/functions");

/** Holds the scripts that run in threads of their own. */
export const THREADS = join(folderOf("hexroom"), "dist/threads");
