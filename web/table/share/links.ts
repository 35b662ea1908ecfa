import { EMBED_FILE } from "../../../engine/protocol/club.ts";
import { printRecord } from "../../../engine/record/print.ts";
import type { GameRecord } from "../../../engine/record/record.ts";
import { queryOf } from "../../data/api/query.ts";
import { packRecord } from "../../data/record-link.ts";

/** A move, and the variation that it lies in. */
export interface Place {
  readonly move: number;
  readonly line?: string;
}

/** With a record, the link holds it. */
export async function linkTo(page: string, place: Place | undefined, record?: GameRecord): Promise<string> {
  const query = queryOf({ move: place && String(place.move), line: place?.line });
  return page + query + (record ? await packRecord(printRecord(record)) : "");
}

/** The result is ASCII, so that it works on a page of any encoding. */
const escapeHtml = (text: string): string =>
  text.replaceAll(/[&<\P{ASCII}]/gu, (sign) => `&#${sign.codePointAt(0)};`);

/** The script and the tag that show a game of this site, or the text of a record. */
export function embedCode(shown: URL | string, place: Place | undefined): string {
  const attributes = Object.entries({
    game: shown instanceof URL ? shown.pathname.split("/")[2] : undefined,
    move: place?.move,
    line: place?.line || undefined,
  }).flatMap(([name, value]) => (value === undefined ? [] : ` ${name}="${value}"`));
  const content = shown instanceof URL ? "" : `\n${escapeHtml(shown)}`;
  return `<script src="${location.origin}/${EMBED_FILE}" defer></script>\n<hexroom-replay${attributes.join("")}>${content}</hexroom-replay>\n`;
}
