// Neither API Gateway nor CloudFront compresses an answer that is not cached, so the function does it.
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from "aws-lambda";
import Negotiator from "negotiator";
import { promisify } from "node:util";
import { constants, gzip } from "node:zlib";

type HttpResponse = APIGatewayProxyStructuredResultV2;

/** A shorter answer arrives in a round trip or two anyway. A large championship's page is 25 times as long. */
const MIN_LENGTH_TO_COMPRESS = 32 * 1024;

/** Compresses a long text, if the client accepts that. */
export async function compress(
  request: APIGatewayProxyEventV2,
  response: HttpResponse,
): Promise<HttpResponse> {
  const { body = "", isBase64Encoded, headers } = response;
  if (isBase64Encoded || body.length < MIN_LENGTH_TO_COMPRESS) return response;
  const vary = [headers?.vary, "Accept-Encoding"].filter(Boolean).join(", ");
  if (new Negotiator({ headers: request.headers }).encoding(["gzip", "identity"]) !== "gzip")
    return { ...response, headers: { ...headers, vary } };
  const packed = await promisify(gzip)(body, { level: constants.Z_BEST_SPEED });
  return {
    ...response,
    headers: { ...headers, vary, "content-encoding": "gzip" },
    body: packed.toString("base64"),
    isBase64Encoded: true,
  };
}
