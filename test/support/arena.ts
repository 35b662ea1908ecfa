import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { hexroom } from "./command.ts";
import { ROOT } from "./site.ts";

/** A contender that runs a script in Node. */
export const nodeProgram = (...words) =>
  `run:${[process.execPath, ...words].map((word) => `"${word}"`).join(" ")}`;

export const testProgram = (...words) => nodeProgram(join(ROOT, "test/support/arena-program.mjs"), ...words);

/** Two games, one after the other, unless the flags say otherwise. */
export const arenaArguments = (...args) => ["arena", "--games", "2", "--threads", "1", ...args];

export const arena = (...args) => hexroom(arenaArguments(...args));

export function arenaJson(...args) {
  const { status, stdout, stderr } = arena(...args, "--json");
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** The processes of the test program that have logged to this folder, with the lines that each has read. */
export const processesIn = (folder) =>
  readdirSync(folder).map((file) => ({
    pid: Number.parseInt(file),
    lines: readFileSync(join(folder, file), "utf8").split("\n").filter(Boolean),
  }));
