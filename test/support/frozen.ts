import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fixture } from "./fixtures.ts";
import { scratchFolder } from "./site.ts";

const pathTo = (folder) => fileURLToPath(new URL(folder, import.meta.url));

/** The names of the fixtures of one format. */
export const frozen = (format) =>
  readdirSync(pathTo("../fixtures")).filter((name) => name.startsWith(`${format}-v`));

/** A copy of a frozen data folder, which is gone after the test. */
export function copyOfFolder(name) {
  const data = scratchFolder();
  cpSync(pathTo(`../fixtures/${name}/folder`), data, { recursive: true });
  return data;
}

/** Every frozen item of browser storage, as a key and a text. */
export const FROZEN_STORAGE = frozen("browser").flatMap((name) =>
  Object.entries(JSON.parse(fixture(name)).storage),
);

/** Every kind of item that the client keeps in the browser, with the file that keeps it. */
export const STORES = readdirSync(pathTo("../../web"), { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => join(pathTo("../../web"), name))
  .flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/new BrowserStore(?:<.*>)?\(\s*"([\w-]+)"/g)].map(([, kind]) => ({
      kind,
      file,
    })),
  );
