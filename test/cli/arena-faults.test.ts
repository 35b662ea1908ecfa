import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { arena, arenaArguments, processesIn, testProgram } from "../support/arena.ts";
import { HEXROOM } from "../support/command.ts";
import { scratchFolder } from "../support/site.ts";

const IS_WINDOWS = process.platform === "win32";

/** The lines of the error message, without their prefix. */
function failureOf({ status, stdout, stderr }) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  return [...stderr.matchAll(/^hexroom: (.*)$/gm)].map(([, line]) => line);
}

describe("a program's fault ends the match, with the program, the cause and the position", () => {
  test.each([
    ["crash", "exited with code 3 before it answered."],
    ["closed", "closed its standard output before it answered."],
    ["endless-line", "printed a line of more than 1048576 characters."],
    ["banner", String.raw`printed '\u001b[1mMy bot 1.0', which is not JSON.`],
    ["debugging", "printed more than its answer: 'depth 7'."],
    ["error", `answered with an error: '{"error":{"message":"No idea"}}'.`],
    ["no-move", `printed '{"best":"1@0,0/0"}', which has no "move"`],
    ["null", `printed 'null', which has no "move"`],
    ["unreadable", "played 'e2e4', which is not tantrix notation. One legal move is "],
    ["illegal", "played '1@9,9/0', which is illegal. "],
    ["twice", `printed a second answer: '{"move":`],
    ["twice-late", "It was legal in the previous position. Did the program answer that one twice?"],
    ["twice-at-end", `printed a second answer: '{"move":`],
  ])("%s", (behaviour, cause) => {
    const folder = scratchFolder();
    const program = testProgram(behaviour, folder);
    const [message, , position] = failureOf(arena("tantrix", "1", program));
    expect(message.slice(0, program.length)).toBe(program);
    expect(message).toContain(cause);
    expect(position).toBe(processesIn(folder)[0].lines.at(-1));
  });

  test.each(["silent", "no-line-break", "blank-lines"])("%s", (behaviour) => {
    const program = testProgram(behaviour);
    const [message, , position] = failureOf(arena("tantrix", program, "1", "--timeout", "1"));
    expect(message).toContain(
      `${program} did not answer within 1 second. It must end each answer with a line break, and flush`,
    );
    expect(JSON.parse(position).position.game).toBe("tantrix");
  });

  // On Windows the command interpreter looks for the file, and reports this itself.
  test.skipIf(IS_WINDOWS).each([
    ["./no-such-bot", "was not found, or its interpreter was not"],
    ["./package.json", "is not an executable file"],
  ])("%s", (file, cause) => {
    expect(failureOf(arena("tantrix", "1", `run:${file} --fast`))).toEqual([
      `run:${file} --fast cannot be started: ${file} ${cause}.`,
    ]);
  });

  test("what it prints on standard error reaches the user", () => {
    expect(arena("tantrix", testProgram("crash"), "1").stderr).toContain("Out of ideas\n");
  });
});

test("a program that has closed its output still gets time to save its work, and a kill is reported", () => {
  const folder = scratchFolder();
  expect(arena("tantrix", testProgram("saves", folder), "1").stderr).not.toContain("killed");
  expect(processesIn(folder)[0].lines.at(-1)).toBe("saved");
  const stubborn = testProgram("plain", scratchFolder(), "stubborn");
  expect(arena("tantrix", stubborn, "1").stderr).toContain(`${stubborn} was killed`);
});

describe.skipIf(IS_WINDOWS)("no program, and no child of one, is left", () => {
  /** A process that has ended stays listed, in state Z, until its new parent notices. */
  const isRunning = ({ pid }) =>
    /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout);

  /** Starts a match without pipes, which a process that is left would keep open. */
  function startMatch(...behaviours) {
    const folder = scratchFolder();
    const contenders = behaviours.map((behaviour) => testProgram(behaviour, folder, "stubborn"));
    const child = spawn(
      process.execPath,
      [HEXROOM, ...arenaArguments("tantrix", ...contenders, "--timeout", "100")],
      { stdio: "ignore" },
    );
    onTestFinished(() => void child.kill());
    return {
      child,
      exited: once(child, "exit"),
      running: () => processesIn(folder).filter(isRunning),
      folder,
    };
  }

  test.each([
    ["the end", "plain", 0],
    ["an illegal move", "illegal", 1],
    ["a crash", "crash", 1],
  ])("after %s", async (_, behaviour, status) => {
    const { exited, running, folder } = startMatch("plain", behaviour);
    expect(await exited).toEqual([status, null]);
    expect(processesIn(folder).length).toBeGreaterThanOrEqual(2);
    await expect.poll(running).toEqual([]);
  });

  test.each(["SIGINT", "SIGTERM", "SIGHUP"])("after %s", async (signal) => {
    const { child, exited, running } = startMatch("silent", "silent");
    await expect.poll(running, { interval: 250 }).toHaveLength(4);
    child.kill(signal);
    expect(await exited).toEqual([null, signal]);
    await expect.poll(running).toEqual([]);
  });
});
