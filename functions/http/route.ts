// A route states its terms once. They check each request, type its handler, and make the OpenAPI document.
import type { APIGatewayProxyEventV2 } from "aws-lambda";
import type * as z from "zod/mini";
import type { ResponseBody, ResponseName } from "../../engine/protocol/responses/responses.ts";
import type { ErrorCode } from "../../engine/protocol/errors.ts";
import { ok, type Result } from "../../engine/result.ts";
import { authenticate, recognise } from "../authenticate.ts";
import type { GameLogs } from "../game/game-logs.ts";
import type { Services } from "../services.ts";
import { bearerToken, bodyAs, jsonBody, queryAs } from "./request.ts";

export interface Spec {
  /** What a generated client calls it. */
  readonly name: string;
  readonly summary: string;
  /** With "fresh", no remembered answer about the token will do. */
  readonly token?: "needed" | "fresh" | "optional";
  readonly query?: z.ZodMiniObject;
  readonly body?: z.ZodMiniType;
  /** In place of `body`. Its log applies this schema, after it has looked for a repeat of the command's id. */
  readonly command?: z.ZodMiniType;
  /** 200 if left out. */
  readonly status?: 201;
  readonly answer: ResponseName | `text/${string}`;
  /** Besides those that follow from having a token, an id, a query or a body. "rules" stands for a game's own codes. */
  readonly refusals?: readonly (ErrorCode | "rules")[];
  /** A page on any other site may read it, to show a game. */
  readonly anyOrigin?: true;
}

export interface Reply<Body = object | string> {
  /** An object is sent as JSON. */
  readonly body: Body;
  readonly headers?: Readonly<Record<string, string>>;
  readonly cookies?: string[];
}

export interface Call {
  readonly request: APIGatewayProxyEventV2;
  /** The `{id}` in the path. */
  readonly id: string;
  readonly services: Services;
  readonly logs: GameLogs;
}

export interface Route extends Spec {
  readonly handle: (call: Call) => Promise<Result<Reply>>;
}

/** By route key. */
export type Routes = Readonly<Record<string, Route>>;

interface Checked<S extends Spec> extends Call {
  readonly player: S["token"] extends "needed" | "fresh" ? string : string | undefined;
  readonly query: z.output<S["query"]>;
  readonly body: z.output<S["body"]>;
}

type AnswerTo<S extends Spec> = S["answer"] extends ResponseName ? ResponseBody<S["answer"]> : string;

export const reply = <const Body>(body: Body, more?: Omit<Reply, "body">): Result<Reply<Body>> =>
  ok({ body, ...more });

const NONE = ok(undefined);

async function playerOf({ token }: Spec, { services, request }: Call): Promise<Result<string | undefined>> {
  if (token === undefined) return NONE;
  if (token === "optional") return recognise(services.players, bearerToken(request));
  return authenticate(services.players, bearerToken(request), token === "fresh" ? "now" : undefined);
}

export const route = <const S extends Spec>(
  spec: S,
  answer: (call: Checked<S>) => Promise<Result<Reply<AnswerTo<S>>>>,
): Route => ({
  ...spec,
  async handle(call) {
    const player = await playerOf(spec, call);
    if (!player.ok) return player;
    const query = spec.query ? queryAs(spec.query, call.request) : NONE;
    if (!query.ok) return query;
    const body = spec.body ? bodyAs(spec.body, call.request) : spec.command ? jsonBody(call.request) : NONE;
    if (!body.ok) return body;
    return answer({ ...call, player: player.value, query: query.value, body: body.value } as Checked<S>);
  },
});
