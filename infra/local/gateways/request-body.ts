// Reads as little of a request's body as its answer needs, so that no number of senders can fill the memory.
import type { IncomingMessage, ServerResponse } from "node:http";

/** The most that is read of a body after the answer. Many clients read no answer until they have sent it all. */
const MAX_DISCARDED_BYTES = 8 * 1024 * 1024;

/** The body, or its first `maxBytes` bytes as soon as they are there. The rest is left unread. */
export function startOfBody(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const finish = (): void => {
      request.off("data", take).off("end", finish).pause();
      resolve(Buffer.concat(chunks.splice(0), Math.min(size, maxBytes)));
    };
    const take = (chunk: Buffer): void => {
      chunks.push(chunk);
      size += chunk.length;
      if (size >= maxBytes) finish();
    };
    request.on("data", take).on("end", finish).on("error", reject);
  });
}

/** After the answer, throws away what is left of the body, and hangs up on one that goes on and on. */
export function discardRest(request: IncomingMessage, response: ServerResponse): void {
  // Before Node's own listener, which would throw away any amount.
  response.prependListener("finish", () => {
    if (request.complete) return;
    let left = MAX_DISCARDED_BYTES;
    request.on("data", ({ length }: Buffer) => {
      left -= length;
      if (left < 0) request.destroy();
    });
    request.resume().read(0);
  });
}
