// The API answers a long list in pages. Each has a cursor while there is another.
import { ok, type Result } from "../../../engine/result.ts";

export interface PagedResponse {
  readonly cursor?: string;
}

/** The path of the page that a cursor leads to. */
export const withCursor = (path: string, cursor: string | undefined): string =>
  cursor ? `${path}${path.includes("?") ? "&" : "?"}cursor=${cursor}` : path;

/** A list's first pages, or all of them. It fails if any one of them does. */
export async function fetchPages<P extends PagedResponse>(
  get: (path: string) => Promise<Result<P>>,
  path: string,
  count = Infinity,
): Promise<Result<P[]>> {
  const pages: P[] = [];
  do {
    const page = await get(withCursor(path, pages.at(-1)?.cursor));
    if (!page.ok) return page;
    pages.push(page.value);
  } while (pages.at(-1)?.cursor && pages.length < count);
  return ok(pages);
}
