// A stand-in for an AWS service answers the SDK's calls. They reach it within this process, or over HTTP.
import type { RequestListener } from "node:http";
import { text as wholeText } from "node:stream/consumers";
import type { Access } from "./data-folder.ts";

export interface Call {
  readonly method: string;
  readonly path: string;
  /** The service and the operation, where the protocol names them in a header: `AmazonSQS.SendMessage`. */
  readonly target: string;
  readonly body: string;
}

export interface Answer {
  readonly status: number;
  readonly json?: object;
}

export type StandIn = (call: Call) => Answer | Promise<Answer>;

/** An error as the SDK reads it. `type` becomes its name. */
export const failure = (status: number, type: string, message: string = type): Answer => ({
  status,
  json: { __type: type, message },
});

const HEADERS = { "content-type": "application/x-amz-json-1.0" };

const bodyOf = ({ json }: Answer): Buffer => Buffer.from(json ? JSON.stringify(json) : "");

interface SdkRequest extends Pick<Call, "method" | "path"> {
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string | Uint8Array;
}

interface SdkClient {
  readonly config: object;
  readonly middlewareStack: { remove(name: string): boolean };
}

const decoder = new TextDecoder();

/** What only a request over a network needs. Without these a call takes the SDK some 40% less time. */
const FOR_THE_WIRE = [
  "contentLengthMiddleware",
  "getUserAgentMiddleware",
  "hostHeaderMiddleware",
  "httpAuthSchemeMiddleware",
  "httpSigningMiddleware",
  "recursionDetectionMiddleware",
];

/** A client of the SDK that hands its requests straight to a stand-in. */
export function inProcess<Client extends SdkClient>(
  Kind: new (config: object) => Client,
  access: Access,
  standIn: StandIn,
): Client {
  async function handle({ method, path, headers, body = "" }: SdkRequest): Promise<object> {
    const text = typeof body === "string" ? body : decoder.decode(body);
    const answer = await standIn({ method, path, target: headers["x-amz-target"] ?? "", body: text });
    return { response: { statusCode: answer.status, headers: { ...HEADERS }, body: bodyOf(answer) } };
  }
  const client = new Kind({ ...access, cacheMiddleware: true, requestHandler: { handle } });
  for (const name of FOR_THE_WIRE) client.middlewareStack.remove(name);
  // The SDK copies its settings three times a call. V8 copies an object faster once it has served as a prototype.
  for (const _ in Object.create(client.config)) break;
  return client;
}

export const overHttp =
  (standIn: StandIn): RequestListener =>
  (request, response) => {
    const { method = "", url: path = "", headers } = request;
    wholeText(request)
      .then((body) => standIn({ method, path, target: String(headers["x-amz-target"]), body }))
      .then((answer) => response.writeHead(answer.status, HEADERS).end(bodyOf(answer)))
      .catch(() => response.destroy());
  };
