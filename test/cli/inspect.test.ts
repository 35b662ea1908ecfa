import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readLines } from "../../cli/lines.ts";
import { HEXROOM, hexroom } from "../support/command.ts";
import { caseNamed, jsonLines } from "../support/fixtures.ts";
import { scratchFolder } from "../support/site.ts";

const { position, moves, expect: expected } = caseNamed("the tile just drawn is forced at once");
const line = JSON.stringify({ position, moves });

test("each line gets an answer, and an error does not stop the rest", () => {
  const { stdout, status } = hexroom(["inspect"], [line, "{", "", "x".repeat(2_000_000), line].join("\n"));
  expect(jsonLines(stdout)).toMatchObject([
    expected,
    { error: { code: "bad-request", line: 2 } },
    { error: { code: "too-large", line: 4 } },
    expected,
  ]);
  expect(status).toBe(0);
});

test("a line is answered before the input ends", async () => {
  const child = spawn(process.execPath, [HEXROOM, "inspect"]);
  onTestFinished(() => void child.kill());
  child.stdin.write(`${line}\n`);
  expect(JSON.parse(await once(child.stdout, "data"))).toEqual(expected);
});

test("a file is read, and one that cannot be is named", () => {
  const file = join(scratchFolder(), "positions.jsonl");
  const missing = hexroom(["inspect", file]);
  expect(missing).toMatchObject({
    status: 1,
    stderr: `hexroom: Cannot read ${file}: no such file or directory.\n`,
  });
  writeFileSync(file, line);
  expect(jsonLines(hexroom(["inspect", file]).stdout)).toEqual([expected]);
});

const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["CRLF", Buffer.from("é\r\n\r\nb\r\n")],
  ["bare CR", Buffer.from("é\r\rb")],
  ["a byte-order mark and spaces", Buffer.from("\ufeffé \n \t\n b\n")],
  ["UTF-16", utf16("\ufeffé\r\n\r\nb")],
  ["big-endian UTF-16", utf16("\ufeffé\n\nb").swap16()],
])("text with %s reads the same, whole or a byte at a time", async (_, bytes) => {
  for (const chunks of [[bytes], [...bytes].map((byte) => Buffer.of(byte))]) {
    const lines = [];
    for await (const found of readLines(chunks)) lines.push(found);
    expect(lines).toEqual([
      { number: 1, text: "é" },
      { number: 3, text: "b" },
    ]);
  }
});

test("input of a single byte is one line", async () => {
  const lines = [];
  for await (const found of readLines([Buffer.from("1")])) lines.push(found);
  expect(lines).toEqual([{ number: 1, text: "1" }]);
});

test("UTF-16 without a byte-order mark gets an error that names the cause", () => {
  expect(jsonLines(hexroom(["inspect"], utf16(line)).stdout)).toEqual([
    { error: { code: "bad-request", line: 1, message: expect.stringContaining("byte-order mark") } },
  ]);
});
