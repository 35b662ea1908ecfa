// A stream's id is its partition key in the tables, and its name in the change feed and in jobs.

/** From "player" on they are records of the Players table and not event streams, but their keys have the same form. */
export type StreamKind =
  | "game"
  | "championship"
  | "pairing"
  | "table-record"
  | "ratings"
  | "moderation"
  | "player"
  | "token"
  | "passkey"
  | "push"
  | "relations"
  | "vapid";

/** A game's stream has the game's own id. The `id` of a ratings stream is the kind of game, such as "tantrix". */
export const streamIdOf = (kind: StreamKind, id: string): string => (kind === "game" ? id : `${kind}#${id}`);

export function parseStreamId(streamId: string): { readonly kind: string; readonly id: string } {
  const separator = streamId.indexOf("#");
  return { kind: separator < 0 ? "game" : streamId.slice(0, separator), id: streamId.slice(separator + 1) };
}

export const isOfKind = (kind: StreamKind, streamId: unknown): boolean =>
  parseStreamId(String(streamId)).kind === kind;
