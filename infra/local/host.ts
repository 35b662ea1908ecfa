import { createServer, type Server, type ServerResponse } from "node:http";
import { httpHandler } from "../../functions/http/handler.ts";
import { connect, type Services } from "../../functions/services.ts";
import { socketHandler } from "../../functions/socket/handler.ts";
import { API_PREFIX, environmentFor, FUNCTIONS, SOCKET_STAGE, type FunctionName } from "../system.ts";
import { clientFiles } from "./client-files.ts";
import { openDatabase, type Database } from "./database.ts";
import { httpGateway } from "./http-gateway.ts";
import { asLambda, type Invoke } from "./lambda.ts";
import { close, listen, listenPrivately } from "./listen.ts";
import { AWS_QUOTAS, type Quotas } from "./quotas.ts";
import { SiteRequest } from "./site-request.ts";
import { SocketGateway } from "./socket-gateway.ts";
import { codeOf, StartError } from "./start-error.ts";

const EXPIRY_INTERVAL_MS = 60 * 60_000;

export interface HostOptions {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** The data folder. Without one, everything is kept in memory. */
  readonly data?: string;
  /** The folder that Vite built. */
  readonly client: string;
  readonly quotas?: Quotas;
  /** Changes what a function is given, to plant a secret or a fault. */
  readonly adapt?: (services: Services) => Services;
}

export interface Host {
  readonly port: number;
  readonly database: Database;
  close(): Promise<void>;
}

/** Runs the whole system in this process: the same handlers as on AWS, behind stand-ins for its services. */
export async function startHost(options: HostOptions): Promise<Host> {
  const { quotas = AWS_QUOTAS, adapt = (services: Services): Services => services } = options;
  const database = await openDatabase(options.data);
  const sockets = new SocketGateway(quotas);
  const management = createServer((request, response) => {
    sockets.manage(request, response).catch(() => response.destroy());
  });
  const callbackUrl = `${await listenPrivately(management, database.access.credentials.accessKeyId)}/${SOCKET_STAGE}`;
  const environment = environmentFor((table) => table, callbackUrl);

  /** Each function has its own clients and its own folded games, as it would on Lambda. */
  function deploy<Event, Response>(
    name: FunctionName,
    handlerFor: (services: Services) => (event: Event) => Promise<Response>,
  ): Invoke<Event, Response> {
    const handler = handlerFor(adapt(connect(environment, database.access)));
    return asLambda(handler, FUNCTIONS[name].timeoutSeconds * 1000, quotas);
  }
  const api = httpGateway(deploy("http", httpHandler), quotas);
  const onMessage = deploy("socket", socketHandler);
  const files = clientFiles(options.client);

  async function route(request: SiteRequest, response: ServerResponse): Promise<void> {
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
  async function stop(): Promise<void> {
    clearInterval(expiry);
    sockets.close();
    if (site.listening) await close(site);
    await close(management);
    await database.close();
  }

  try {
    await database.expire(Date.now());
    return { port: await listenOrExplain(site, options), database, close: stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function listenOrExplain(server: Server, { host, port }: HostOptions): Promise<number> {
  try {
    return await listen(server, port, host);
  } catch (error) {
    switch (codeOf(error)) {
      case "EADDRINUSE":
        throw new StartError(
          `Port ${port} is already in use. Stop what uses it, or choose another with --port.`,
        );
      case "EACCES":
        throw new StartError(`This user may not listen on port ${port}. Choose one above 1023 with --port.`);
      case "EADDRNOTAVAIL":
      case "ENOTFOUND":
      case "EAI_AGAIN":
        throw new StartError(`${host} is not an address of this machine. Check --host.`);
      default:
        throw error;
    }
  }
}
