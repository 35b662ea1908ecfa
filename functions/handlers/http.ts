import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from "aws-lambda";
import { httpStatus } from "../../engine/protocol/errors.ts";
import { quote } from "../../engine/protocol/parse.ts";
import type { Refusal } from "../../engine/result.ts";
import { checkNotMoved } from "../moved.ts";
import { StorageUnavailableError } from "../ports/tables.ts";
import type { Reply, Route } from "../routing/route.ts";
import { logFault, type Services } from "../services.ts";
import { compress } from "./compress.ts";
import { matchRoute } from "./match-route.ts";

type HttpResponse = APIGatewayProxyStructuredResultV2;

export type HttpHandler = (request: APIGatewayProxyEventV2) => Promise<HttpResponse>;

const RESEND = "A command may be sent again under the same id.";

/** The function behind the HTTP API. It finds the route itself, since the gateway has only one. */
export function httpHandler(services: Services): HttpHandler {
  return async (request) => {
    const { http, requestId } = request.requestContext;
    const { routeKey, route, id = "" } = matchRoute(http.method, request.rawPath) ?? {};
    const fail = (error: Refusal, status = httpStatus(error)): HttpResponse =>
      respond(route, status, { body: { error } });
    if (!route) {
      const message = `There is no route ${http.method} ${quote(request.rawPath)}.`;
      return fail({ code: "not-found", message });
    }
    const moved = route.answersAfterMove ? undefined : checkNotMoved(services);
    if (moved) return fail(moved);
    try {
      const result = await route.handle({ request, id, services });
      return result.ok
        ? await compress(request, respond(route, result.value.status ?? route.status ?? 200, result.value))
        : fail(result.error);
    } catch (error) {
      logFault(services, "A request failed", error, { route: routeKey, request: requestId });
      return error instanceof StorageUnavailableError
        ? fail({ code: "internal", message: `The site cannot store anything just now. ${RESEND}` }, 503)
        : fail({ code: "internal", message: `The server failed. ${RESEND}` });
    }
  };
}

function encode(route: Route | undefined, body: Reply["body"]): HttpResponse & { readonly type: string } {
  if (body instanceof Uint8Array)
    return { type: `${route?.response}`, body: Buffer.from(body).toString("base64"), isBase64Encoded: true };
  return typeof body === "string"
    ? { type: `${route?.response}; charset=utf-8`, body }
    : { type: "application/json; charset=utf-8", body: JSON.stringify(body) };
}

function respond(route: Route | undefined, status: number, { body, headers, cookies }: Reply): HttpResponse {
  const { type, ...encoded } = encode(route, body);
  return {
    statusCode: status,
    headers: {
      "content-type": type,
      "cache-control": "no-store",
      "x-content-type-options": "nosniff",
      ...(status === 401 && { "www-authenticate": "Bearer" }),
      ...(route?.anyOrigin && { "access-control-allow-origin": "*" }),
      ...headers,
    },
    cookies,
    ...encoded,
  };
}
