// The records of all of a championship's games, a page at a time.
import pMap from "p-map";
import {
  fixturesOf,
  pairingsIn,
  type Championship,
  type Fixture,
} from "../../../engine/championship/state.ts";
import { isVoid, type Match } from "../../../engine/match/state.ts";
import type { ChampionshipRecords } from "../../../engine/protocol/cards.ts";
import { printRecord } from "../../../engine/record/print.ts";
import type { GameRecord } from "../../../engine/record/record.ts";
import { loadGame } from "../../games/game.ts";
import { namedRecordOf } from "../../games/responses.ts";
import { encodeCursor } from "../../routing/cursor.ts";
import { withRepositories, type Services } from "../../services.ts";
import { sortable } from "../../stores/lists.ts";
import type { ChampionshipStream } from "../championship.ts";
import { withChampionshipHeaders } from "./headers.ts";
import { loadTableRecord } from "./table-records.ts";

/** A page ends with the batch that reaches one of these. Lambda allows an answer 6 MB, and the client waits 10 s. */
const PAGE = { games: 48, bytes: 512 * 1024, ms: 2000 };
const BATCH_SIZE = 8;

interface KeyedFixture {
  readonly key: string;
  readonly fixture: Fixture;
}

/** By phase, group and round. A game keeps its key while others are added or annulled, so a cursor stays right. */
function begunFixtures(state: Championship): KeyedFixture[] {
  return state.startedPhases
    .flatMap(({ phase }) => pairingsIn(state, phase))
    .flatMap((pairing) => {
      const { phase, group, round, slot = 0, id } = pairing;
      const prefix = [...[phase, group, round, slot].map(sortable), id].join(" ");
      return fixturesOf(state, pairing).map((fixture, index) => ({
        key: `${prefix} ${sortable(index)}`,
        fixture,
      }));
    })
    .filter(({ fixture }) => fixture.status !== "waiting")
    .toSorted((a, b) => (a.key < b.key ? -1 : 1));
}

/** A game that was called off before its first move was never begun, even if its tiles were dealt. */
const wasBegun = (match: Match): boolean =>
  isVoid(match) ? match.steps.some(({ event }) => event.type === "moved") : match.steps.length > 0;

async function recordOfFixture(
  services: Services,
  stream: ChampionshipStream,
  fixture: Fixture,
  origin: string,
): Promise<GameRecord | undefined> {
  if (fixture.record !== undefined) return loadTableRecord(services, stream, fixture.record);
  const game = await loadGame(services, fixture.game);
  if (!game || !wasBegun(game.match)) return undefined;
  const record = await namedRecordOf(services.players, game, `${origin}/game/${game.id}`);
  return withChampionshipHeaders(record, stream.state, fixture);
}

/** `start` is the key of the page's first game, and `origin` is the site's address. */
export async function readRecordsPage(
  shared: Services,
  stream: ChampionshipStream,
  { start = "", origin }: { readonly start?: string; readonly origin: string },
): Promise<ChampionshipRecords> {
  // With caches of its own, a download does not push the live games out of the shared ones.
  const services = withRepositories(shared);
  const rest = begunFixtures(stream.state).filter(({ key }) => key >= start);
  const until = services.now() + PAGE.ms;
  const records: string[] = [];
  let [read, bytes] = [0, 0];
  do {
    const batch = rest.slice(read, read + BATCH_SIZE);
    for (const record of await pMap(batch, ({ fixture }) =>
      recordOfFixture(services, stream, fixture, origin),
    )) {
      const text = record ? `${printRecord(record)}\n` : "";
      if (text) records.push(text);
      bytes += Buffer.byteLength(text);
    }
    read += batch.length;
  } while (read < Math.min(rest.length, PAGE.games) && bytes < PAGE.bytes && services.now() < until);
  return { records, remaining: rest.length - read, cursor: encodeCursor(rest[read]?.key) };
}
