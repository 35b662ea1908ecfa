// The link that an embedded replay is given, and the link that it offers to the site.
import { parseNumber } from "../../ui/navigation.ts";

/** The site that served this script. `currentScript` is set only while the script first runs. */
export const SITE = new URL((document.currentScript as HTMLScriptElement | null)?.src || location.href)
  .origin;

/** A move, and the variation that it is in. */
interface Place {
  readonly move: number | undefined;
  readonly line: string;
}

/** Parses a game's id, or a link to any Hexroom site. */
export function parseLink(text: string): URL | undefined {
  const link = text.trim();
  try {
    return new URL(/^(https?:)?\//i.test(link) ? link : `/game/${link}`, SITE);
  } catch {
    return undefined;
  }
}

/** The attributes take precedence over the link. Both may end in the punctuation of a sentence. */
export function placeIn(attributes: { move?: unknown; line?: string }, link: URL | undefined): Place {
  const line = attributes.line || link?.searchParams.get("line") || "";
  return {
    move: parseNumber(String(attributes.move)) ?? parseNumber(link?.searchParams.get("move")),
    line: /\d[\d.-]*/.exec(line)?.[0] ?? "",
  };
}

export function linkToPlace(page: string, { move, line }: Place): string {
  const link = new URL(page);
  if (move !== undefined) link.searchParams.set("move", String(move));
  if (line) link.searchParams.set("line", line);
  return link.href;
}
