import { readFileSync } from "node:fs";

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Positions and moves with their results, computed by a separate referee written from the rules. */
export const CASES = ["tantrix-rules", "tantrix-games", "hextri-rules", "hextri-games"].flatMap((name) =>
  jsonLines(fixture(`${name}.jsonl`)),
);

export const caseNamed = (name) => CASES.find((found) => found.name === name);
