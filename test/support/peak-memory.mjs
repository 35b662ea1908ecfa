// Loaded into a process under test. It notes the most resident memory that the process has had, in MB.
import { appendFileSync } from "node:fs";

const note = () =>
  appendFileSync(process.env.PEAK_MEMORY_FILE, `${Math.ceil(process.resourceUsage().maxRSS / 1024)}\n`);

// Windows ends a process without a word.
setInterval(note, 250).unref();
process.on("exit", note);
