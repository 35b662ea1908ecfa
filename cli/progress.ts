/** A terminal's line is redrawn. Anything else gets a new line each time, so it gets few. */
const INTERVAL_MS = process.stderr.isTTY ? 100 : 5000;

const numbers = new Intl.NumberFormat("en");

/** As in "1 game" and "2,000 games". */
export const counted = (count: number, noun: string): string =>
  `${numbers.format(count)} ${noun}${count === 1 ? "" : "s"}`;

const BAR_WIDTH = 24;

function barOf(done: number, total: number): string {
  const filled = Math.floor((BAR_WIDTH * Math.min(done, total)) / total);
  return `[${"#".repeat(filled).padEnd(BAR_WIDTH, "-")}] `;
}

/** Shows on standard error how far `work` has come. It calls `advance` for each step that it finishes. */
export async function withProgress<Value>(
  label: string,
  total: number | undefined,
  work: (advance: (steps?: number) => void) => Promise<Value>,
): Promise<Value> {
  let done = 0;
  const show = (isLast: boolean): void => {
    const line = `${label}: ${total ? barOf(done, total) : ""}${numbers.format(done)}${total === undefined ? "" : ` of ${numbers.format(total)}`}`;
    process.stderr.write(process.stderr.isTTY ? `\r${line}${isLast ? "\n" : ""}` : `${line}\n`);
  };
  const timer = setInterval(show, INTERVAL_MS, false);
  try {
    return await work((steps = 1) => (done += steps));
  } finally {
    clearInterval(timer);
    show(true);
  }
}
