import { createServer, type ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { BotSearch } from "../../engine/bots/think.ts";
import { botHandler } from "../../functions/bot-handler.ts";
import { followUpHandler } from "../../functions/follow-ups/handler.ts";
import { httpHandler } from "../../functions/http/handler.ts";
import { VIEWER_HEADER } from "../../functions/http/request.ts";
import type { Services } from "../../functions/services.ts";
import { socketHandler } from "../../functions/socket/handler.ts";
import { SECURITY_HEADERS } from "../security-headers.ts";
import { DEFAULT_LIMITS, publicClub, type Limits, type Settings } from "../settings.ts";
import { API_PREFIX, DEFAULT_ROUTE, FEEDS, FUNCTIONS, HTTP_ROUTES, type FunctionName } from "../system.ts";
import { clientFiles } from "./client-files.ts";
import { openDatabase, type Database } from "./database.ts";
import { httpGateway } from "./http-gateway.ts";
import { journalIn } from "./journal.ts";
import { asLambda, type Invoke } from "./lambda.ts";
import { close, listenOrExplain } from "./listen.ts";
import { LocalQueue } from "./queue.ts";
import { AWS_QUOTAS, type Quotas } from "./quotas.ts";
import { scheduledEvent } from "./schedule.ts";
import { SiteRequest } from "./site-request.ts";
import { SocketGateway } from "./socket-gateway.ts";
import { searchInThreads, threadPool } from "./threads.ts";
import { throttle, UNTHROTTLED } from "./throttle.ts";
import { UnderWay } from "./under-way.ts";
import { wire } from "./wiring.ts";

const EXPIRY_INTERVAL_MS = 60 * 60_000;

export interface HostOptions {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** The data folder. Without one, everything is kept in memory. */
  readonly data?: string;
  /** The folder that Vite built. */
  readonly client: string;
  readonly club?: Settings["club"];
  /** Without these, nothing is throttled and nobody is limited. */
  readonly limits?: Limits;
  readonly quotas?: Quotas;
  /** The functions' clock. */
  readonly now?: () => number;
  /** In place of the threads in which bots think. */
  readonly search?: BotSearch;
  /** Changes what a function is given, to plant a secret or a fault. */
  readonly adapt?: (services: Services, name: FunctionName) => Services;
}

export interface Host {
  readonly port: number;
  readonly database: Database;
  /** Runs the sweep now, ahead of its schedule. */
  sweep(): Promise<unknown>;
  /** Waits until every follow-up that is due has been made. */
  settled(): Promise<void>;
  close(): Promise<void>;
}

/** Runs the whole system in this process: the same handlers as on AWS, behind stand-ins for its services. */
export async function startHost(options: HostOptions): Promise<Host> {
  const {
    club = {},
    limits,
    quotas = AWS_QUOTAS,
    now = Date.now,
    adapt = (services: Services): Services => services,
  } = options;
  const database = await openDatabase(options.data);
  const sockets = new SocketGateway(
    quotas,
    limits ? throttle(limits.messagesPerSecond, limits.messageBurst) : UNTHROTTLED,
  );
  const queue = new LocalQueue(journalIn(options.data, "queue"));
  const botQueue = new LocalQueue(journalIn(options.data, "bot-queue"));
  const wired = wire({ database, sockets, queue, botQueue }, { joinCode: club.joinCode, limits });

  const running = new UnderWay();
  function deploy<Event, Response>(
    name: FunctionName,
    handlerFor: (services: Services) => (event: Event) => Promise<Response>,
  ): Invoke<Event, Response> {
    const handler = handlerFor(adapt(wired.services(now), name));
    const invoke = asLambda(handler, FUNCTIONS[name].timeoutSeconds * 1000, quotas);
    return (event) => running.add(invoke(event));
  }
  const onRequest = deploy("http", httpHandler);
  const api = httpGateway(
    new Map([...HTTP_ROUTES, DEFAULT_ROUTE].map((routeKey) => [routeKey, onRequest])),
    quotas,
    limits ? throttle(limits.requestsPerSecond, limits.requestBurst) : UNTHROTTLED,
  );
  const onMessage = deploy("socket", socketHandler);
  const onFollowUp = deploy("follower", (services) => followUpHandler(services, wired.queue));
  const { botsAtOnce } = limits ?? DEFAULT_LIMITS;
  const threads = threadPool("search", botsAtOnce);
  const onBotsTurn = deploy("bot", (services) =>
    botHandler(services, options.search ?? searchInThreads(threads)),
  );
  const files = clientFiles(options.client, publicClub(club));

  async function route(request: SiteRequest, response: ServerResponse): Promise<void> {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    request.headersDistinct[VIEWER_HEADER] = [request.socket.remoteAddress ?? ""];
    const url = request.address;
    if (!url) response.writeHead(400).end();
    else if (url.pathname.startsWith(API_PREFIX)) await api(request, response, url);
    else files(request, response, url);
  }
  const site = createServer(
    { IncomingMessage: SiteRequest, maxHeaderSize: quotas.httpHeaderBytes },
    (request, response) => {
      route(request, response).catch(() => response.destroy());
    },
  );
  site.on("upgrade", (request, stream, head) => sockets.accept(request, stream, head, onMessage));

  const expiry = setInterval(() => {
    database
      .expire(Date.now())
      .catch((error: unknown) => console.error("Expired rows were not deleted:", error));
  }, EXPIRY_INTERVAL_MS);
  const sweep = (): Promise<unknown> => onFollowUp(scheduledEvent());
  const schedule = setInterval(sweep, FEEDS.sweepMinutes * 60_000);

  async function settled(): Promise<void> {
    while ([database.stream, queue, botQueue].some(({ isBusy }) => isBusy)) await sleep(5);
  }
  async function stop(): Promise<void> {
    for (const timer of [expiry, schedule]) clearInterval(timer);
    sockets.close();
    if (site.listening) await close(site);
    // Calls that are under way still need the tables.
    await Promise.all([running.ended(), database.stream.close(), queue.close(), botQueue.close()]);
    await threads.close();
    await database.close();
  }

  try {
    await database.expire(Date.now());
    const port = await listenOrExplain(site, options.port, options.host);
    database.stream.connect(onFollowUp);
    queue.connect(onFollowUp, FEEDS.queue);
    botQueue.connect(onBotsTurn, { ...FEEDS.botQueue, atOnce: botsAtOnce });
    void sweep();
    return { port, database, sweep, settled, close: stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
