// A stand-in for an AWS service answers the SDK's calls. They reach it within this process, or over HTTP.
import type { RequestListener } from "node:http";
import { text } from "node:stream/consumers";
import type { AwsAccess } from "../../functions/aws.ts";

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

const decoder = new TextDecoder();

/** Has an SDK client hand its requests straight to a stand-in. They never leave the process, so none is signed. */
export const inProcess = (standIn: StandIn): Required<Pick<AwsAccess, "requestHandler" | "signer">> => ({
  signer: { sign: async (request) => request },
  requestHandler: {
    async handle({ method, path, headers, body = "" }: SdkRequest) {
      const target = headers["x-amz-target"] ?? "";
      const answer = await standIn({
        method,
        path,
        target,
        body: typeof body === "string" ? body : decoder.decode(body),
      });
      return { response: { statusCode: answer.status, headers: { ...HEADERS }, body: bodyOf(answer) } };
    },
  },
});

export const overHttp =
  (standIn: StandIn): RequestListener =>
  (request, response) => {
    const { method = "", url: path = "", headers } = request;
    text(request)
      .then((body) => standIn({ method, path, target: String(headers["x-amz-target"]), body }))
      .then((answer) => response.writeHead(answer.status, HEADERS).end(bodyOf(answer)))
      .catch(() => response.destroy());
  };
