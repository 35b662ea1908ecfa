// What the features are given to work with. Each host builds this from its own adapters.
import { Logger } from "@aws-lambda-powertools/logger";
import * as z from "zod/mini";
import { championshipDecider } from "../engine/championship/decider.ts";
import type { Decider, EventMetadata } from "../engine/decider.ts";
import { GAMES } from "../engine/games.ts";
import { gameDecider } from "../engine/match/decider.ts";
import type { Outage } from "../engine/match/interruptions.ts";
import { moderationDecider } from "../engine/moderation/decider.ts";
import { pairingDecider } from "../engine/pairing/decider.ts";
import { LIMITS } from "../engine/protocol/limits.ts";
import { LIST_CACHE_MS } from "../engine/protocol/list-cache.ts";
import { ratingsDecider } from "../engine/ratings/decider.ts";
import type { Rules } from "../engine/rules.ts";
import { tableRecordDecider } from "../engine/table-records/decider.ts";
import { eventStore, type EventStore } from "./event-store/event-store.ts";
import { Repository, type CacheLimits } from "./event-store/repository.ts";
import { newSecret } from "./ids.ts";
import type { Sockets } from "./ports/sockets.ts";
import { StorageUnavailableError, type Tables } from "./ports/tables.ts";
import { cachedTables } from "./stores/cached-tables.ts";
import { chatStore, type ChatStore } from "./stores/chat-store.ts";
import { notesStore, type NotesStore } from "./stores/notes-store.ts";
import { onlineStore, type OnlineStore } from "./stores/online-store.ts";
import { passkeyStore, type PasskeyStore } from "./stores/passkey-store.ts";
import type { PictureCache } from "./stores/picture-cache.ts";
import { playerStore, type PlayerStore } from "./stores/player-store.ts";
import { relationStore, type RelationStore } from "./stores/relation-store.ts";
import { webPushStore, type WebPushStore } from "./stores/web-push-store.ts";
import { reportStore, type ReportStore } from "./stores/report-store.ts";
import { scratchStore, type ScratchStore } from "./stores/scratch-store.ts";
import { streamScanner, type StreamScanner } from "./stores/stream-scanner.ts";
import { viewStore, type ViewStore } from "./stores/view-store.ts";
import { watcherStore, type WatcherStore } from "./stores/watcher-store.ts";

/** How much one player may do. New players are counted by their address. */
export const RateLimits = z.object({
  playersPerHour: z.int(),
  gamesPerHour: z.int(),
  offersPerMinute: z.int(),
  chatPerMinute: z.int(),
});
export type RateLimits = z.infer<typeof RateLimits>;

/** A folded event takes a kilobyte or two, so the number of streams alone would not limit the memory. */
export const CACHE_LIMITS: CacheLimits = { streams: 200, events: 3 * LIMITS.events };

/** A championship's events are small, and one of 8,000 games has about 16,000. This holds several of those. */
export const CHAMPIONSHIP_CACHE_LIMITS: CacheLimits = { streams: 200, events: 100_000 };

/** Each rated game needs its whole ratings stream, so those stay in the cache however long they are. */
export const RATINGS_CACHE_LIMITS: CacheLimits = { streams: 200, events: Number.MAX_SAFE_INTEGER };

type RepositoryOf<D> =
  D extends Decider<infer State, infer Command, infer Event extends EventMetadata>
    ? Repository<State, Command, Event>
    : never;

interface Repositories {
  readonly games: RepositoryOf<ReturnType<typeof gameDecider>>;
  readonly championships: RepositoryOf<typeof championshipDecider>;
  readonly pairings: RepositoryOf<typeof pairingDecider>;
  readonly tableRecords: RepositoryOf<typeof tableRecordDecider>;
  readonly ratings: RepositoryOf<typeof ratingsDecider>;
  readonly moderation: RepositoryOf<typeof moderationDecider>;
}

export interface Services extends Repositories {
  /** The rules of every kind of game that the site offers. */
  readonly rules: readonly Rules[];
  readonly events: EventStore;
  readonly players: PlayerStore;
  readonly passkeys: PasskeyStore;
  readonly relations: RelationStore;
  readonly chat: ChatStore;
  readonly notes: NotesStore;
  readonly reports: ReportStore;
  readonly webPush: WebPushStore;
  readonly views: ViewStore;
  readonly watchers: WatcherStore;
  readonly online: OnlineStore;
  readonly scratch: ScratchStore;
  readonly scanStreams: StreamScanner;
  /** What the public lists are read from, if the host lets them be a few seconds old. Never check a token with these. */
  readonly listCache?: Pick<Services, "players" | "views" | "online">;
  readonly sockets: Sockets;
  /** The pictures of link previews. Only the `http` function needs them. */
  readonly pictures?: PictureCache;
  /** The name of the club that runs the site, if it has given one. */
  readonly clubName?: string;
  /** The host has switched the lobby's chat off. */
  readonly isLobbyChatOff?: boolean;
  /** How many folded games this process may keep. */
  readonly gameCache: CacheLimits;
  /** The hash of the code that new players need, if the site has one. */
  readonly joinCodeHash?: string;
  /** Without these, nobody is limited. */
  readonly rateLimits?: RateLimits;
  /** The address of the site that has replaced this one, which then takes no more requests. */
  readonly movedTo?: string;
  /** Origins that count as push services, besides those of the browsers. */
  readonly extraPushOrigins?: readonly string[];
  /** Never log a request's headers, path or body: they hold tokens, the ids of private games, and chat. */
  readonly logger: Pick<Logger, "warn" | "error">;
  readonly now: () => number;
  /** The times at which the site took no moves, oldest first. Only a host that can notice them has any. */
  readonly outagesAt: (now: number) => readonly Outage[];
  readonly newSecret: () => string;
}

interface HostParts
  extends
    Pick<
      Services,
      | "sockets"
      | "pictures"
      | "clubName"
      | "isLobbyChatOff"
      | "joinCodeHash"
      | "rateLimits"
      | "movedTo"
      | "extraPushOrigins"
    >,
    Partial<Pick<Services, "now" | "outagesAt" | "logger" | "gameCache">> {
  readonly tables: Tables;
  /** For a host that pays for each read. */
  readonly cachesLists?: boolean;
}

export function createServices({
  tables,
  now = Date.now,
  outagesAt = () => [],
  logger = new Logger({ serviceName: "hexroom" }),
  gameCache = CACHE_LIMITS,
  cachesLists,
  ...parts
}: HostParts): Services {
  const cached = cachesLists ? cachedTables(tables, now, LIST_CACHE_MS) : undefined;
  return withRepositories({
    ...parts,
    rules: GAMES,
    events: eventStore(tables),
    players: playerStore(tables, now),
    passkeys: passkeyStore(tables),
    relations: relationStore(tables),
    chat: chatStore(tables),
    notes: notesStore(tables),
    reports: reportStore(tables),
    webPush: webPushStore(tables),
    views: viewStore(tables),
    watchers: watcherStore(tables, now),
    online: onlineStore(tables, now),
    scratch: scratchStore(tables),
    scanStreams: streamScanner(tables),
    listCache: cached && {
      players: playerStore(cached, now),
      views: viewStore(cached),
      online: onlineStore(cached, now),
    },
    logger,
    now,
    outagesAt,
    newSecret,
    gameCache,
  });
}

/** Adds a repository for each decider, with an empty cache. */
export function withRepositories(services: Omit<Services, keyof Repositories>): Services {
  const { events, rules, gameCache } = services;
  return {
    ...services,
    games: new Repository(events, gameDecider(rules), gameCache),
    championships: new Repository(events, championshipDecider, CHAMPIONSHIP_CACHE_LIMITS),
    pairings: new Repository(events, pairingDecider, CACHE_LIMITS),
    tableRecords: new Repository(events, tableRecordDecider, CACHE_LIMITS),
    ratings: new Repository(events, ratingsDecider, RATINGS_CACHE_LIMITS),
    moderation: new Repository(events, moderationDecider, { streams: 1, events: Number.MAX_SAFE_INTEGER }),
  };
}

/** Logs a fault. A database that takes no writes is logged once by its adapter, and not for each request. */
export function logFault({ logger }: Services, message: string, error: unknown, details: object): void {
  if (!(error instanceof StorageUnavailableError)) logger.error(message, { ...details, error });
}
