// The OpenAPI document of the routes. Only the build and the tests make it: no function's bundle holds it.
import { httpStatus } from "../../engine/protocol/errors.ts";
import { LIMITS } from "../../engine/protocol/limits.ts";
import { components, parametersOf, refTo } from "./openapi-schemas.ts";
import type { RouteSpec } from "../routing/route.ts";
import { ROUTE_GROUPS } from "./routes.ts";

export const OPENAPI_FILE = "openapi.json";

const DESCRIPTION = [
  "The HTTP API of a Hexroom site. A later release may add routes, fields and events.",
  `A body is JSON of at most ${LIMITS.requestBytes} bytes. An empty parameter counts as none.`,
  "Moves, positions and options are each game's own, and live updates come by WebSocket: see docs/developers/api.md.",
].join(" ");

const ID = { name: "id", in: "path", required: true, schema: { type: "string" } };

const json = (schema: object): object => ({ "application/json": { schema } });

function codesOf(path: string, spec: RouteSpec): Set<string> {
  const { token, query, body, command, answersAfterMove, answersBanned, refusals = [] } = spec;
  return new Set([
    ...((query ?? body ?? command) ? ["bad-request"] : []),
    ...((body ?? command) ? ["too-large"] : []),
    ...(token ? ["unauthenticated"] : []),
    ...(token && token !== "optional" && !answersBanned ? ["banned"] : []),
    ...(token === "moderator" ? ["not-moderator"] : []),
    ...(path.includes("{id}") ? ["not-found"] : []),
    ...(answersAfterMove ? [] : ["moved"]),
    ...refusals,
  ]);
}

function refusalWith(status: number, codes: readonly string[]): object {
  if (codes.includes("rules")) {
    return { description: "The move breaks the rule that the code names.", content: json(refTo("Refused")) };
  }
  const code = { type: "object", properties: { code: { enum: codes } } };
  const schema = { ...refTo("Refused"), type: "object", properties: { error: code } };
  // The gateway has a size limit and a throttle of its own.
  const isShared = status === 413 || status === 429;
  return {
    description: codes.join(", "),
    content: json(isShared ? { anyOf: [schema, refTo("GatewayError")] } : schema),
  };
}

function responsesOf(path: string, spec: RouteSpec): object {
  const { status = 200, otherStatuses = {}, response } = spec;
  const content = response.includes("/")
    ? { [response]: { schema: { type: "string" } } }
    : json(refTo(response));
  const codes = [...codesOf(path, spec)];
  const refusals = codes.map((code) => {
    const refused = httpStatus({ code });
    return [
      refused,
      refusalWith(
        refused,
        codes.filter((other) => httpStatus({ code: other }) === refused),
      ),
    ];
  });
  return {
    [status]: { description: status === 201 ? "Created" : "OK", content },
    429: { $ref: "#/components/responses/Throttled" },
    ...Object.fromEntries(refusals),
    ...Object.fromEntries(
      Object.entries(otherStatuses).map(([other, description]) => [other, { description, content }]),
    ),
    "5XX": { $ref: "#/components/responses/Failed" },
  };
}

function operationOf(tag: string, path: string, spec: RouteSpec): object {
  const { name, summary, token, query, body = spec.command, anyOrigin } = spec;
  const parameters = [...(path.includes("{id}") ? [ID] : []), ...(query ? parametersOf(query) : [])];
  return {
    operationId: name,
    tags: [tag],
    summary,
    ...(anyOrigin && { description: "A page of any origin may read this." }),
    security: [
      ...(token ? [{ token: [] }] : []),
      ...(token === "optional" || token === "members" ? [{}] : []),
    ],
    ...(parameters.length > 0 && { parameters }),
    ...(body && { requestBody: { required: true, content: json(refTo(body)) } }),
    responses: responsesOf(path, spec),
  };
}

export function openApi(): object {
  const paths: Record<string, object> = {};
  for (const [tag, routes] of Object.entries(ROUTE_GROUPS)) {
    for (const [key, spec] of Object.entries(routes)) {
      const [method = "", path = ""] = key.split(" ");
      paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(tag, path, spec) };
    }
  }
  return {
    openapi: "3.1.0",
    info: { title: "Hexroom", version: "1", description: DESCRIPTION },
    servers: [{ url: "/" }],
    tags: Object.keys(ROUTE_GROUPS).map((name) => ({ name })),
    paths,
    components: {
      securitySchemes: {
        token: { type: "http", scheme: "bearer", description: "`POST /api/players` gives one." },
      },
      responses: {
        Throttled: {
          description: "The site is busy. Wait, and send the same again.",
          content: json(refTo("GatewayError")),
        },
        Failed: {
          description:
            "The site failed, with the code `internal`, or its gateway did. A command may be sent again under the same id.",
          content: json({ anyOf: [refTo("Refused"), refTo("GatewayError")] }),
        },
      },
      schemas: components(),
    },
  };
}
