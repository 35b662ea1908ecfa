import pMap from "p-map";
import type { GameList } from "../../engine/protocol/cards.ts";
import { backOffMs, pause } from "../net/back-off.ts";
import { UNREACHABLE } from "../net/site-api.ts";
import { site } from "../sources/site.ts";

const AT_ONCE = 4;
const TRIES = 4;

/** Throws the refusal, since one missing game would make the file a lie. */
async function patiently<Answer>(path: string, signal: AbortSignal, token?: string): Promise<Answer> {
  for (let tries = 1; ; tries += 1) {
    signal.throwIfAborted();
    const answer = await site.get<Answer>(path, token);
    if (answer.ok) return answer.value;
    if (answer.error !== UNREACHABLE || tries === TRIES) throw answer.error;
    await pause(backOffMs(tries));
  }
}

/** The records of every game in one of the API's lists, in its order. */
export async function allRecords(
  list: string,
  token: string | undefined,
  signal: AbortSignal,
  progress: (done: number, all: number) => void,
): Promise<string[]> {
  const ids = new Set<string>();
  for (let from: string | undefined = ""; from !== undefined;) {
    const { games, cursor }: GameList = await patiently(list + from, signal, token);
    for (const { id } of games) ids.add(id);
    from = cursor && `${list.includes("?") ? "&" : "?"}cursor=${cursor}`;
    progress(0, ids.size);
  }
  let done = 0;
  const fetchOne = async (id: string): Promise<string> => {
    const text = await patiently<string>(`games/${id}/record`, signal);
    progress((done += 1), ids.size);
    return text;
  };
  return pMap(ids, fetchOne, { concurrency: AT_ONCE, signal });
}
