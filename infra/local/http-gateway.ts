// Stands in for API Gateway's HTTP API, with payload format 2.0.
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from "aws-lambda";
import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { HTTP_ROUTES } from "../system.ts";
import type { Invoke } from "./lambda.ts";
import { readBody, sendJson } from "./listen.ts";
import type { Quotas } from "./quotas.ts";

const PATTERNS = HTTP_ROUTES.map((routeKey) => ({
  routeKey,
  pattern: new RegExp(`^${routeKey.replaceAll(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
}));

const TEXT_TYPE = /^(text\/|application\/(json|javascript|xml))/i;

export function httpGateway(
  invoke: Invoke<APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2>,
  quotas: Quotas,
): (request: IncomingMessage, response: ServerResponse, url: URL) => Promise<void> {
  return async (request, response, url) => {
    const body = await readBody(request, quotas.lambdaPayloadBytes);
    if (!body) return sendJson(response, 413, { message: "Request Entity Too Large" });
    const result = await invoke(eventFor(request, url, body));
    if (!result) return sendJson(response, 500, { message: "Internal Server Error" });
    for (const [name, value] of Object.entries(result.headers ?? {})) response.setHeader(name, String(value));
    response.statusCode = result.statusCode ?? 200;
    response.end(Buffer.from(result.body ?? "", result.isBase64Encoded ? "base64" : "utf8"));
  };
}

function routeFor(method: string, path: string): Pick<APIGatewayProxyEventV2, "routeKey" | "pathParameters"> {
  for (const { routeKey, pattern } of PATTERNS) {
    const found = pattern.exec(`${method} ${path}`);
    if (found) return { routeKey, pathParameters: found.groups && { ...found.groups } };
  }
  return { routeKey: "$default" };
}

function eventFor(request: IncomingMessage, url: URL, body: Buffer): APIGatewayProxyEventV2 {
  const method = request.method ?? "GET";
  const route = routeFor(method, url.pathname);
  const isBase64Encoded = body.length > 0 && !TEXT_TYPE.test(request.headers["content-type"] ?? "");
  // The gateway joins repeated headers and parameters with commas.
  const headers = Object.entries(request.headersDistinct).map(([name, values]) => [name, values?.join(",")]);
  const query = [...url.searchParams.keys()].map((name) => [name, url.searchParams.getAll(name).join(",")]);
  const now = new Date();
  return {
    version: "2.0",
    ...route,
    rawPath: url.pathname,
    rawQueryString: url.search.slice(1),
    headers: Object.fromEntries(headers),
    queryStringParameters: query.length > 0 ? Object.fromEntries(query) : undefined,
    body: body.length > 0 ? body.toString(isBase64Encoded ? "base64" : "utf8") : undefined,
    isBase64Encoded,
    requestContext: {
      accountId: "local",
      apiId: "local",
      domainName: "localhost",
      domainPrefix: "localhost",
      http: {
        method,
        path: url.pathname,
        protocol: "HTTP/1.1",
        sourceIp: request.socket.remoteAddress ?? "",
        userAgent: request.headers["user-agent"] ?? "",
      },
      requestId: randomUUID(),
      routeKey: route.routeKey,
      stage: "$default",
      time: now.toISOString(),
      timeEpoch: now.getTime(),
    },
  };
}
