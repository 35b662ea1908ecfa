// Where an embedded replay gets its record. It may be on any site, so nothing here knows a player or stores anything.
import { msg } from "@lit/localize";
import { decodeRecord } from "../../../engine/record/decode.ts";
import { parseRecord } from "../../../engine/record/parse.ts";
import type { GameRecord } from "../../../engine/record/record.ts";
import { refused, type Refusal, type Result } from "../../../engine/result.ts";
import { explainFlaw } from "../../table/records/record-errors.ts";

/** The site that this script came from. It can be asked only while the script first runs. */
const HOME = new URL((document.currentScript as HTMLScriptElement | null)?.src || location.href).origin;

const TIME_OUT_MS = 15_000;

export const STUDY_PAGE = `${HOME}/study`;

/** From a game's id, or from its address on any Hexroom site. */
export function gamePage(game: string): URL {
  const [, origin = HOME, id = game.trim()] = /^\s*(https?:\/\/[\w.:[\]-]+)\/game\/(\w+)/.exec(game) ?? [];
  return new URL(`/game/${encodeURIComponent(id)}`, URL.canParse(origin) ? origin : HOME);
}

export const recordAddress = (page: URL): string =>
  `${page.origin}${page.pathname.replace("/game/", "/api/games/")}/record`;

export async function fetchRecord(address: string): Promise<Result<GameRecord>> {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(TIME_OUT_MS) });
    if (response.status === 404) return refused({ code: "not-found", message: "There is no such game." });
    if (response.status === 409)
      return refused({ code: "not-started", message: "The game has not started." });
    if (!response.ok) throw new Error(response.statusText);
    const text = decodeRecord(new Uint8Array(await response.arrayBuffer()));
    return text.ok ? parseRecord(text.value) : text;
  } catch {
    return refused({ code: "unreachable", message: "No record came." });
  }
}

export function whyNotShown(refusal: Refusal): string {
  if (refusal.code === "not-found") return msg("There is no game here");
  if (refusal.code === "not-started") return msg("The game has not started yet.");
  return explainFlaw(refusal) ?? msg("The game could not be fetched.");
}
