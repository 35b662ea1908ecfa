import pMap from "p-map";
import type { GameList } from "../../../engine/protocol/cards.ts";
import type { Result } from "../../../engine/result.ts";
import { backOffMs, pause } from "../../data/api/back-off.ts";
import { fetchPages } from "../../data/api/pages.ts";
import { UNREACHABLE } from "../../data/api/site-api.ts";
import { getWithOwnToken } from "../../data/session.ts";

const AT_ONCE = 4;
const TRIES = 4;

async function getWithRetries<Answer>(path: string, signal: AbortSignal): Promise<Result<Answer>> {
  for (let tries = 1; ; tries += 1) {
    signal.throwIfAborted();
    const answer = await getWithOwnToken<Answer>(path);
    if (answer.ok || answer.error !== UNREACHABLE || tries === TRIES) return answer;
    await pause(backOffMs(tries));
  }
}

/** The records of every game in one of the API's lists, in its order. It throws a refusal, so that the file never silently lacks a game. */
export async function allRecords(
  list: string,
  signal: AbortSignal,
  progress: (done: number, all: number) => void,
): Promise<string[]> {
  const pages = await fetchPages((path) => getWithRetries<GameList>(path, signal), list);
  if (!pages.ok) throw pages.error;
  const ids = new Set(pages.value.flatMap(({ games }) => games.map(({ id }) => id)));
  progress(0, ids.size);
  let done = 0;
  const fetchOne = async (id: string): Promise<string> => {
    const text = await getWithRetries<string>(`games/${id}/record`, signal);
    if (!text.ok) throw text.error;
    progress((done += 1), ids.size);
    return text.value;
  };
  return pMap(ids, fetchOne, { concurrency: AT_ONCE, signal });
}
