import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from "aws-lambda";
import { httpStatus, refuse } from "../../engine/protocol/errors.ts";
import { quote } from "../../engine/protocol/read.ts";
import type { Result } from "../../engine/result.ts";
import { GameLogs } from "../game/game-logs.ts";
import type { Services } from "../services.ts";
import { OPEN_ROUTES } from "./game-routes.ts";
import type { Reply } from "./route.ts";
import { ROUTES } from "./routes.ts";

export type HttpHandler = (request: APIGatewayProxyEventV2) => Promise<APIGatewayProxyStructuredResultV2>;

/** The function behind the HTTP API. */
export function httpHandler(services: Services): HttpHandler {
  const logs = new GameLogs(services);

  async function answer(request: APIGatewayProxyEventV2): Promise<Result<Reply>> {
    const route = ROUTES[request.routeKey];
    if (!route) {
      return refuse(
        "not-found",
        `There is no route ${request.requestContext.http.method} ${quote(request.rawPath)}.`,
      );
    }
    try {
      return await route({ request, id: request.pathParameters?.id ?? "", services, logs });
    } catch (error) {
      services.logger.error("A request failed", { route: request.routeKey, error });
      return refuse("internal", "The server failed. A command may be sent again under the same id.");
    }
  }

  return async (request) => {
    const result = await answer(request);
    const { status, body, headers, cookies }: Reply = result.ok
      ? result.value
      : { status: httpStatus(result.error), body: { error: result.error } };
    return {
      statusCode: status,
      headers: {
        "content-type": "application/json; charset=utf-8",
        "cache-control": "no-store",
        "x-content-type-options": "nosniff",
        ...(status === 401 && { "www-authenticate": "Bearer" }),
        ...(OPEN_ROUTES.has(request.routeKey) && { "access-control-allow-origin": "*" }),
        ...headers,
      },
      cookies,
      body: typeof body === "string" ? body : JSON.stringify(body),
    };
  };
}
