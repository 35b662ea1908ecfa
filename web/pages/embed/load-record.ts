// Gets an embedded replay's record. The replay may be on any site, so this uses no session and no storage.
import { msg } from "@lit/localize";
import { decodeRecord } from "../../../engine/record/decode.ts";
import { parseRecord } from "../../../engine/record/parse.ts";
import { printRecord } from "../../../engine/record/print.ts";
import type { GameRecord } from "../../../engine/record/record.ts";
import { ok, refused, type Refusal, type Result } from "../../../engine/result.ts";
import { holdsRecord, packRecord, unpackRecord } from "../../data/record-link.ts";
import { explainRecordProblem } from "../../table/records/record-errors.ts";
import { parseLink, SITE } from "./links.ts";

const TIMEOUT_MS = 15_000;

const NOT_FOUND = refused({ code: "not-found", message: "There is no such game." });
const NOT_STARTED = refused({ code: "not-started", message: "The game has not started." });
const UNREACHABLE = refused({ code: "unreachable", message: "The record could not be fetched." });

export interface LoadedRecord {
  readonly record: GameRecord;
  /** The page that shows it on the site. */
  readonly page: string;
}

async function fetchText(address: string): Promise<Result<string>> {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (response.status === 404) return NOT_FOUND;
    if (response.status === 409) return NOT_STARTED;
    return response.ok ? decodeRecord(new Uint8Array(await response.arrayBuffer())) : UNREACHABLE;
  } catch {
    return UNREACHABLE;
  }
}

/** A record without a page of its own opens as a study. */
async function fromText(text: Result<string>, page?: string): Promise<Result<LoadedRecord>> {
  const record = text.ok ? parseRecord(text.value) : text;
  if (!record.ok) return record;
  page ??= `${SITE}/study${await packRecord(printRecord(record.value))}`;
  return ok({ record: record.value, page });
}

async function fromLink(link: URL | undefined): Promise<Result<LoadedRecord>> {
  if (!link) return NOT_FOUND;
  if (holdsRecord(link.hash)) return fromText(await unpackRecord(link.hash));
  const id = /^\/game\/([\w-]+)/.exec(link.pathname)?.[1];
  if (!id) return NOT_FOUND;
  return fromText(await fetchText(`${link.origin}/api/games/${id}/record`), `${link.origin}/game/${id}`);
}

type Tag = { game?: string; src?: string; textContent: string };

export async function loadRecord(tag: Tag): Promise<Result<LoadedRecord>> {
  if (tag.game) return fromLink(parseLink(tag.game));
  return fromText(tag.src ? await fetchText(tag.src) : ok(tag.textContent));
}

/** Whether loading again may succeed. */
export const isTemporary = (refusal: Refusal): boolean =>
  refusal === NOT_STARTED.error || refusal === UNREACHABLE.error;

export function explainFailure(refusal: Refusal): string {
  if (refusal === NOT_FOUND.error) return msg("There is no game here");
  if (refusal === NOT_STARTED.error) return msg("The game has not started yet.");
  return explainRecordProblem(refusal) ?? msg("The game could not be fetched.");
}
