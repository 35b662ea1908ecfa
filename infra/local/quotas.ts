const MB = 1024 * 1024;

/** AWS's fixed sizes and time-outs. The local host enforces them too, so that what works here works there. */
export interface Quotas {
  /** A Lambda's event, and its response. It is lower than the HTTP API's own 10 MB. */
  readonly lambdaPayloadBytes: number;
  /** The request line and the headers together. */
  readonly httpHeaderBytes: number;
  readonly socketFrameBytes: number;
  readonly socketMessageBytes: number;
  readonly socketIdleMs: number;
  readonly socketLifetimeMs: number;
}

export const AWS_QUOTAS: Quotas = {
  lambdaPayloadBytes: 6 * MB,
  httpHeaderBytes: 10_240,
  socketFrameBytes: 32 * 1024,
  socketMessageBytes: 128 * 1024,
  socketIdleMs: 10 * 60_000,
  socketLifetimeMs: 2 * 60 * 60_000,
};
