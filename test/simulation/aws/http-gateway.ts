import { DEFAULT_ROUTE, HTTP_ROUTES } from "../../../infra/system.ts";

const ownError = (statusCode, message) => ({
  statusCode,
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ message }),
});

/** API Gateway's HTTP API. Returns the function that takes a request, and calls `respond` once. */
export const httpGateway =
  (world, lambda) =>
  (address, { method, headers, body }, respond) => {
    if (world.injects("gateway throttled")) return respond(ownError(429, "Too Many Requests"));
    const url = new URL(address);
    const id = url.pathname.split("/")[3];
    const routeKeys = [url.pathname, url.pathname.replace(id, "{id}")].map((path) => `${method} ${path}`);
    const event = {
      routeKey: routeKeys.find((key) => HTTP_ROUTES.includes(key)) ?? DEFAULT_ROUTE,
      rawPath: url.pathname,
      pathParameters: { id },
      queryStringParameters: Object.fromEntries(url.searchParams),
      headers,
      body,
      requestContext: { http: { method, sourceIp: "192.0.2.1" } },
    };
    lambda.invoke(event, (result) => respond(result?.answer ?? ownError(500, "Internal Server Error")));
  };
