import type { GameRecord } from "../../../engine/record/record.ts";
import { ok, type Result } from "../../../engine/result.ts";
import { recordPath } from "../../data/paths.ts";
import { randomHex } from "../../data/random.ts";
import { keepRecord } from "./kept-record.ts";

/** Keeps a record as a study of its own, and returns its page. */
export function newStudy(record: GameRecord): Result<string> {
  const path = recordPath(randomHex(6));
  const kept = keepRecord(path, record);
  return kept.ok ? ok(path) : kept;
}
