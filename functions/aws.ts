// The AWS SDK's clients, as every function sets them up.
import type { DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";

/** What the SDK finds by itself on Lambda, and has to be told anywhere else. */
export interface AwsAccess {
  readonly region?: string;
  readonly credentials?: { readonly accessKeyId: string; readonly secretAccessKey: string };
  /** Of DynamoDB. */
  readonly endpoint?: string;
  /** Carries the requests, in place of HTTP. */
  readonly requestHandler?: object;
  readonly signer?: DynamoDBClientConfig["signer"];
}

/** The SDK waits for ever unless it is given both a time and the order to throw. */
export const timeOut = (ms: number): object => ({
  connectionTimeout: ms,
  requestTimeout: ms,
  throwOnRequestTimeout: true,
});

/** Unless it may keep its chain of middleware, a client builds it anew for each call. */
export const clientConfig = (access: AwsAccess, timeOutMs: number): object => ({
  cacheMiddleware: true,
  requestHandler: timeOut(timeOutMs),
  ...access,
});
