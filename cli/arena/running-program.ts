// One process of a contender that is a program. It answers one position at a time, for a whole match.
import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { Position } from "../../engine/rules.ts";
import { codeOf, messageOf, UsageError } from "../../infra/usage-error.ts";
import { readLines, type NumberedLine } from "../lines.ts";
import { counted } from "../progress.ts";
import type { Program } from "./contender.ts";
import type { TimedMove } from "./move-times.ts";
import { spawnTree, type PipedProcess } from "./process-tree.ts";
import { describeLine, moveTextIn, readAnswer, OUTPUT_HINT } from "./read-answer.ts";

/** How long a program gets to exit, once its input or its output is closed. */
const EXIT_MS = 2000;

const START_FAILURES = new Map<unknown, string>([
  ["ENOENT", "was not found, or its interpreter was not"],
  ["EACCES", "is not an executable file"],
]);

async function within<Value>(ms: number, promise: Promise<Value>): Promise<Value | "timeout"> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<"timeout">((resolve) => (timer = setTimeout(resolve, ms, "timeout").unref()));
  return Promise.race([promise, timeout]).finally(() => clearTimeout(timer));
}

export class RunningProgram {
  readonly #name: string;
  readonly #child: PipedProcess;
  readonly #timeoutSeconds: number;
  readonly #lines: AsyncGenerator<NumberedLine>;
  /** One line is read ahead, so that a line that nobody asked for is noticed. */
  #nextLine: Promise<NumberedLine | "closed">;
  #lastAnswered: Position | undefined;

  /** The process runs until `signal` aborts. */
  static async start(program: Program, timeoutSeconds: number, signal: AbortSignal): Promise<RunningProgram> {
    const { name, file, args } = program;
    const child = await spawnTree(file, args, signal).catch((error: unknown) => {
      const cause = START_FAILURES.get(codeOf(error)) ?? `gave the error ${messageOf(error)}`;
      throw new UsageError(`${name} cannot be started: ${file} ${cause}.`);
    });
    return new RunningProgram(name, child, timeoutSeconds);
  }

  private constructor(name: string, child: PipedProcess, timeoutSeconds: number) {
    this.#name = name;
    this.#child = child;
    this.#timeoutSeconds = timeoutSeconds;
    this.#lines = readLines(child.stdout);
    this.#nextLine = this.#readLine();
  }

  /** Asks for a legal move. The first is not timed, because its time includes the program's start. */
  async choose(position: Position): Promise<TimedMove> {
    const previous = this.#lastAnswered;
    if (previous) {
      const extra = await Promise.race([this.#nextLine, setImmediate()]);
      if (typeof extra === "object") throw this.#extraLineError(extra, previous);
    }
    const start = performance.now();
    this.#child.stdin.write(`${JSON.stringify({ position })}\n`);
    const line = await within(1000 * this.#timeoutSeconds, this.#nextLine);
    const ms = performance.now() - start;
    if (typeof line === "string") throw this.#error(await this.#whyNoAnswer(line), position);

    const move = readAnswer(line, position);
    if (!move.ok) {
      const mayBeExtra = previous && readAnswer(line, previous).ok;
      const hint = mayBeExtra
        ? " It was legal in the previous position. Did the program answer that one twice?"
        : "";
      throw this.#error(move.error.message + hint, position);
    }
    this.#lastAnswered = position;
    this.#nextLine = this.#readLine();
    return { move: move.value, ms: previous ? ms : undefined };
  }

  /** Closes the program's input, and gives it a moment to exit. Throws if an answer is left over. */
  async finish(): Promise<void> {
    this.#child.stdin.end();
    const exited = this.#isRunning ? once(this.#child, "exit") : undefined;
    if ((await within(EXIT_MS, Promise.all([this.#readToEnd(), exited]))) === "timeout")
      console.error(
        `hexroom: ${this.#name} was killed, as it still ran ${EXIT_MS / 1000} seconds after the match.`,
      );
  }

  get #isRunning(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  /** After the last game only an extra answer is an error. Other output, such as a summary, is ignored. */
  async #readToEnd(): Promise<void> {
    for (let line = await this.#nextLine; line !== "closed"; line = await this.#readLine()) {
      if (this.#lastAnswered && moveTextIn(line).ok) throw this.#extraLineError(line, this.#lastAnswered);
    }
  }

  async #readLine(): Promise<NumberedLine | "closed"> {
    // Reading fails when the match has been stopped and the pipe destroyed.
    const next = await this.#lines.next().catch(() => undefined);
    return next?.value ?? "closed";
  }

  async #whyNoAnswer(outcome: "closed" | "timeout"): Promise<string> {
    const child = this.#child;
    // The end of the output often arrives before the exit code.
    if (outcome === "closed" && this.#isRunning) await within(EXIT_MS, once(child, "exit"));
    if (child.signalCode !== null) return `was ended by ${child.signalCode} before it answered.`;
    if (child.exitCode !== null) {
      return `exited with code ${child.exitCode} before it answered. It must keep answering until its input ends.`;
    }
    if (outcome === "closed") return "closed its standard output before it answered.";
    return `did not answer within ${counted(this.#timeoutSeconds, "second")}. It must end each answer with a line break, and flush its output, before it reads the next line. If it needs longer, raise --timeout.`;
  }

  #extraLineError(line: NumberedLine, position: Position): UsageError {
    const kind = moveTextIn(line).ok ? "a second answer" : "more than its answer";
    return this.#error(`printed ${kind}: ${describeLine(line)}. ${OUTPUT_HINT}`, position);
  }

  #error(cause: string, position: Position): UsageError {
    return new UsageError(`${this.#name} ${cause}\nIt was sent this line:\n${JSON.stringify({ position })}`);
  }
}
