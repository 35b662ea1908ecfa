import { isUtf8 } from "node:buffer";
import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { resolve } from "node:path";
import { parse, TomlError } from "smol-toml";
import { parseInput } from "../engine/protocol/parse.ts";
import { Settings } from "./settings.ts";
import { fileError, UsageError } from "./usage-error.ts";

export const SETTINGS_FILE = "hexroom.toml";

const MAX_BYTES = 2 ** 20;

/** The file that is named, or else the usual one in this folder if it is there. */
export function findSettings(named: string | undefined): string | undefined {
  return named || process.env.HEXROOM_SETTINGS || (existsSync(SETTINGS_FILE) ? SETTINGS_FILE : undefined);
}

/** This is printed, because a file under a slightly wrong name would otherwise be missed in silence. */
export const describeSettingsSource = (file: string | undefined): string =>
  file
    ? `Settings are from ${resolve(file)}.`
    : `There is no ${SETTINGS_FILE} here, so the default settings apply.`;

/** Without a file, every setting has its default. */
export function readSettings(file: string | undefined): Settings {
  const settings = parseInput(Settings, file === undefined ? {} : tomlIn(file));
  if (!settings.ok) throw new UsageError(`${file}: ${settings.error.message}`);
  return settings.value;
}

/** A pipe or a device has no size to ask for, and may have no end. */
function bytesIn(file: string): Buffer {
  const [handle, bytes] = [openSync(file, "r"), Buffer.allocUnsafe(MAX_BYTES + 1)];
  try {
    for (let size = 0; size <= MAX_BYTES;) {
      const count = readSync(handle, bytes.subarray(size));
      if (count === 0) return bytes.subarray(0, size);
      size += count;
    }
    throw new UsageError(`${file} is too large for settings: it has more than 1 MB.`);
  } finally {
    closeSync(handle);
  }
}

function tomlIn(file: string): unknown {
  try {
    const bytes = bytesIn(file);
    if (!isUtf8(bytes) || bytes.includes(0)) throw new UsageError(`${file} is not UTF-8. Save it as that.`);
    return parse(new TextDecoder().decode(bytes));
  } catch (error) {
    if (!(error instanceof TomlError)) throw fileError("read", file, error);
    // The rest of the message quotes the lines around, which may hold the join code.
    const [problem = ""] = error.message.replace("Invalid TOML document: ", "").split("\n");
    throw new UsageError(
      `${file}, line ${error.line}: ${problem}. Text takes straight quotes, or """ for several lines. Numbers, true and false take none.`,
    );
  }
}
