import type { GameRecord } from "../../../engine/record/record.ts";
import type { Result } from "../../../engine/result.ts";
import { recordPath } from "../../data/paths.ts";
import { randomHex } from "../../data/random.ts";
import { studies } from "../../data/storage/studies.ts";
import { saveRecord } from "./study-storage.ts";

/** The preferred path, unless a saved study has it. */
export const freeStudyPath = (preferred?: string): string =>
  preferred && !studies.get(preferred) ? preferred : recordPath(randomHex(6));

/** Saves a record as a new study, and returns its path. */
export const newStudy = (record: GameRecord): Result<string> => saveRecord(freeStudyPath(), record);
