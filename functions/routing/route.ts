// A route is specified once. Its spec validates each request, types its handler, and makes the OpenAPI document.
import type { APIGatewayProxyEventV2 } from "aws-lambda";
import type * as z from "zod/mini";
import type { ResponseBody, ResponseName } from "../../engine/protocol/responses/responses.ts";
import type { ErrorCode } from "../../engine/protocol/errors.ts";
import { LIST_CACHE_MS } from "../../engine/protocol/list-cache.ts";
import { ok, type Result } from "../../engine/result.ts";
import {
  authenticate,
  authenticateMember,
  authenticateModerator,
  authenticateOptional,
  identify,
} from "./authenticate.ts";
import type { Services } from "../services.ts";
import type { StoredPlayer } from "../stores/player-store.ts";
import { bearerToken, parseBody, jsonBody, parseQuery } from "./request.ts";

type OtherStatus = 302 | 404;

export interface RouteSpec {
  /** What a generated client calls it. */
  readonly name: string;
  readonly summary: string;
  /** With "members", it is required on a site that has a join code, and ignored on any other. */
  readonly token?: "required" | "optional" | "members" | "moderator";
  readonly query?: z.ZodMiniObject;
  readonly body?: z.ZodMiniType;
  /** In place of `body`. The handler validates this itself, since a repeated id gets its first answer whatever the rest is. */
  readonly command?: z.ZodMiniType;
  /** 200 if left out. */
  readonly status?: 201;
  /** What else it answers besides refusals, each with its meaning. */
  readonly otherStatuses?: Readonly<Partial<Record<OtherStatus, string>>>;
  readonly response: ResponseName | `text/${string}` | `image/${string}`;
  /** Besides those that follow from having a token, an id, a query or a body. "rules" stands for a game's own codes. */
  readonly refusals?: readonly (ErrorCode | "rules")[];
  /** A page on any other site may read it, to show a game. */
  readonly anyOrigin?: true;
  /** Every reader gets the same answer, and it may be a few seconds old. */
  readonly isPublicList?: true;
  /** It is still answered once the site has moved, when every other route is refused. */
  readonly answersAfterMove?: true;
  /** It needs a token, and takes that of a banned player too. */
  readonly answersBanned?: true;
}

export interface Reply<Body = object | string> {
  /** Text and bytes are sent as they are, and any other object as JSON. */
  readonly body: Body;
  /** One of the route's `otherStatuses`. */
  readonly status?: OtherStatus;
  readonly headers?: Readonly<Record<string, string>>;
  readonly cookies?: string[];
}

export interface RouteContext {
  readonly request: APIGatewayProxyEventV2;
  /** The `{id}` in the path. */
  readonly id: string;
  readonly services: Services;
}

export interface Route extends RouteSpec {
  readonly handle: (context: RouteContext) => Promise<Result<Reply>>;
}

/** By route key. */
export type Routes = Readonly<Record<string, Route>>;

interface ValidatedContext<S extends RouteSpec> extends RouteContext {
  readonly player: S["token"] extends "required" | "moderator" ? string : string | undefined;
  readonly query: z.output<S["query"]>;
  readonly body: z.output<S["body"]>;
}

type BodyOf<S extends RouteSpec> = S["response"] extends ResponseName
  ? ResponseBody<S["response"]>
  : S["response"] extends `image/${string}`
    ? Uint8Array
    : string;

export const reply = <const Body>(body: Body, more?: Omit<Reply, "body">): Result<Reply<Body>> =>
  ok({ body, ...more });

const NONE = ok(undefined);

async function playerOf(
  { token, answersBanned }: RouteSpec,
  { services, request }: RouteContext,
): Promise<Result<StoredPlayer | undefined>> {
  if (token === undefined) return NONE;
  if (token === "optional") return authenticateOptional(services.players, bearerToken(request));
  if (token === "members") return authenticateMember(services, bearerToken(request));
  if (token === "moderator") return authenticateModerator(services.players, bearerToken(request));
  return (answersBanned ? identify : authenticate)(services.players, bearerToken(request));
}

/** `max-age=0` keeps the answer out of the browser's cache. */
const EDGE_CACHING = { "cache-control": `public, max-age=0, s-maxage=${LIST_CACHE_MS / 1000}` };

export const route = <const S extends RouteSpec>(
  spec: S,
  handler: (context: ValidatedContext<S>) => Promise<Result<Reply<BodyOf<S>>>>,
): Route => ({
  ...spec,
  async handle(context) {
    const player = await playerOf(spec, context);
    if (!player.ok) return player;
    const query = spec.query ? parseQuery(spec.query, context.request) : NONE;
    if (!query.ok) return query;
    const body = spec.body
      ? parseBody(spec.body, context.request)
      : spec.command
        ? jsonBody(context.request)
        : NONE;
    if (!body.ok) return body;

    const { listCache, joinCodeHash } = context.services;
    const isCached = spec.isPublicList && listCache !== undefined;
    const result = await handler({
      ...context,
      services: isCached ? { ...context.services, ...listCache } : context.services,
      player: player.value?.id,
      query: query.value,
      body: body.value,
    } as ValidatedContext<S>);
    // With a join code, the token decides who may read a list. And a player must see the offer that they have just made.
    const isAnonymous = joinCodeHash === undefined && bearerToken(context.request) === undefined;
    if (!result.ok || !isCached || !isAnonymous) return result;
    return ok({ ...result.value, headers: { ...result.value.headers, ...EDGE_CACHING } });
  },
});
