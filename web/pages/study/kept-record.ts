import { LIMITS } from "../../../engine/protocol/limits.ts";
import { parseRecord } from "../../../engine/record/parse.ts";
import { printRecord } from "../../../engine/record/print.ts";
import { withStudy, type GameRecord } from "../../../engine/record/record.ts";
import { isTooLarge } from "../../../engine/record/tokenize.ts";
import { nestingDepth } from "../../../engine/record/tree.ts";
import { ok, refused, type Result } from "../../../engine/result.ts";
import { saveStudy, studies } from "../../data/storage/studies.ts";

/** What a study is of. */
export interface Subject {
  /** Its page, and its key in the browser's storage. */
  readonly path: string;
  readonly base: GameRecord;
  /** Its game has a log, which is the truth whatever has been stored. */
  readonly hasLog: boolean;
}

/** The subject with whatever this browser has kept of its study. */
export function keptRecord({ path, base, hasLog }: Subject): Result<GameRecord> {
  const text = studies.get(path)?.text;
  const kept = text === undefined ? undefined : parseRecord(text);
  if (!kept) return ok(base);
  return kept.ok && hasLog ? ok(withStudy(base, kept.value)) : kept;
}

/** Refuses what could not be read again. */
export function keepRecord(path: string, record: GameRecord): Result<GameRecord> {
  const text = printRecord(record);
  if (
    isTooLarge(text) ||
    record.tree.length > LIMITS.recordMoves ||
    nestingDepth(record.tree) > LIMITS.nesting
  )
    return refused({ code: "study-full", message: "This study has reached a limit of records." });
  saveStudy(path, text);
  return ok(record);
}
