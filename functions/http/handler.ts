import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from "aws-lambda";
import { httpStatus, refuse } from "../../engine/protocol/errors.ts";
import { quote } from "../../engine/protocol/parse.ts";
import type { Result } from "../../engine/result.ts";
import { GameLogs } from "../game/game-logs.ts";
import type { Services } from "../services.ts";
import type { Reply, Route } from "./route.ts";
import { ROUTES } from "./routes.ts";

export type HttpHandler = (request: APIGatewayProxyEventV2) => Promise<APIGatewayProxyStructuredResultV2>;

/** The function behind the HTTP API. */
export function httpHandler(services: Services): HttpHandler {
  const logs = new GameLogs(services);

  async function answer(route: Route | undefined, request: APIGatewayProxyEventV2): Promise<Result<Reply>> {
    if (!route) {
      return refuse(
        "not-found",
        `There is no route ${request.requestContext.http.method} ${quote(request.rawPath)}.`,
      );
    }
    try {
      return await route.handle({ request, id: request.pathParameters?.id ?? "", services, logs });
    } catch (error) {
      services.logger.error("A request failed", { route: request.routeKey, error });
      return refuse("internal", "The server failed. A command may be sent again under the same id.");
    }
  }

  return async (request) => {
    const route = ROUTES[request.routeKey];
    const result = await answer(route, request);
    const status = result.ok ? (route?.status ?? 200) : httpStatus(result.error);
    const { body, headers, cookies }: Reply = result.ok ? result.value : { body: { error: result.error } };
    const type = typeof body === "string" ? route?.answer : "application/json";
    return {
      statusCode: status,
      headers: {
        "content-type": `${type}; charset=utf-8`,
        "cache-control": "no-store",
        "x-content-type-options": "nosniff",
        ...(status === 401 && { "www-authenticate": "Bearer" }),
        ...(route?.anyOrigin && { "access-control-allow-origin": "*" }),
        ...headers,
      },
      cookies,
      body: typeof body === "string" ? body : JSON.stringify(body),
    };
  };
}
