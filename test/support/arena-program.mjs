// A contender for the arena's tests: node arena-program.mjs BEHAVIOUR [FOLDER [stubborn]]
// It plays the first legal move, and logs what it reads to a file in FOLDER that is named by its process id.
import { spawn } from "node:child_process";
import { appendFileSync, closeSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { findRules, GAMES } from "hexroom/engine";

const [behaviour, folder, stubborn] = process.argv.slice(2);
const log = (text, pid = process.pid) => folder && appendFileSync(join(folder, `${pid}.log`), text);
const write = (text) => new Promise((resolve) => process.stdout.write(text, resolve));

async function flood(text) {
  for (;;) await write(text.repeat(10_000));
}

let count = 0;
let lastAnswer = "";

const BEHAVIOURS = {
  plain: (answer) => write(`${answer}\n`),
  windows: (answer) => write(`${count === 1 ? "\uFEFF" : ""}\r\n \r\n${answer}\r\n\r\n`),
  utf16: (answer) => write(Buffer.from(`${count === 1 ? "\uFEFF" : ""}${answer}\r\n`, "utf16le")),
  slow: (answer) => sleep(40).then(() => write(`${answer}\n`)),
  summary: (answer) => write(`${answer}\n`),
  saves: (answer) => write(`${answer}\n`),
  crash: (answer) => (count < 3 ? write(`${answer}\n`) : (console.error("Out of ideas"), process.exit(3))),
  closed: () => closeSync(1),
  silent: () => {},
  "no-line-break": (answer) => write(answer),
  "blank-lines": () => flood("\n"),
  "endless-line": () => flood("x"),
  banner: (answer) => write(`\u001B[1mMy bot 1.0\n${answer}\n`),
  debugging: (answer) => write(`${answer}\ndepth 7\n`),
  error: () => write('{"error":{"message":"No idea"}}\n'),
  "no-move": () => write('{"best":"1@0,0/0"}\n'),
  null: () => write("null\n"),
  unreadable: () => write('{"move":"e2e4"}\n'),
  illegal: () => write('{"move":"1@9,9/0"}\n'),
  twice: (answer) => write(`${answer}\n${answer}\n`),
  "twice-late": (answer) => write(`${count === 2 ? lastAnswer : answer}\n`),
  "twice-at-end": (answer) => write(`${answer}\n`),
};

log("");
if (stubborn) {
  // Neither this process nor its child ends with its input, or on a signal that can be caught.
  const stay =
    "for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => {}); setTimeout(() => {}, 120000)";
  log("", spawn(process.execPath, ["-e", stay], { stdio: "inherit" }).pid);
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => {});
}

for await (const line of createInterface({ input: process.stdin })) {
  log(`${line}\n`);
  count += 1;
  const { position } = JSON.parse(line);
  const rules = findRules(GAMES, position.game).value;
  const answer = JSON.stringify({ move: rules.formatMove(rules.legalMoves(position)[0]) });
  await BEHAVIOURS[behaviour](answer);
  lastAnswer = answer;
}
if (behaviour === "summary") await write(`Answered ${count} positions\n`);
if (behaviour === "saves") {
  closeSync(1);
  await sleep(200);
  log("saved\n");
}
if (behaviour === "twice-at-end") await write(`${lastAnswer}\n`);
