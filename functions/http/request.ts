import type { APIGatewayProxyEventV2 } from "aws-lambda";
import { refuse } from "../../engine/protocol/errors.ts";
import { LIMITS } from "../../engine/protocol/limits.ts";
import { readJson } from "../../engine/protocol/read.ts";
import type { Result } from "../../engine/result.ts";

export function bearerToken({ headers }: APIGatewayProxyEventV2): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function jsonBody({ body = "", isBase64Encoded }: APIGatewayProxyEventV2): Result<unknown> {
  // The gateway encodes a body whose content type is not text, as curl's default is not.
  const bytes = Buffer.from(body, isBase64Encoded ? "base64" : "utf8");
  if (bytes.length > LIMITS.requestBytes) {
    return refuse(
      "too-large",
      `The body has ${bytes.length} bytes, and the limit is ${LIMITS.requestBytes}.`,
    );
  }
  if (bytes.length === 0) return refuse("bad-request", "This needs a JSON body.");
  try {
    return readJson(utf8.decode(bytes));
  } catch {
    return refuse("bad-request", "The body is not UTF-8.");
  }
}
