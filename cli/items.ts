// Reads a site's tables as they are stored, for the commands that work on all of it.
import { paginateScan, type ScanCommandInput } from "@aws-sdk/lib-dynamodb";
import { queryAll } from "../functions/stores/query.ts";
import type { TableName } from "../infra/system.ts";
import type { Place } from "./place.ts";

export type Item = Readonly<Record<string, unknown>>;

/** How many games are read or written at once. The SDK keeps up to 50 connections. */
export const AT_ONCE = 32;

/** In no order. */
export async function* itemsIn<Found = Item>(
  { client, nameOf }: Place,
  table: TableName,
  narrowing?: Partial<ScanCommandInput>,
): AsyncGenerator<Found> {
  const scan = { TableName: nameOf(table), ConsistentRead: true, ...narrowing };
  for await (const { Items = [] } of paginateScan({ client }, scan)) yield* Items as Found[];
}

/** The subject of every log. `advance` is called for each. */
export async function logsIn(place: Place, advance: () => void): Promise<string[]> {
  const subjects: string[] = [];
  const firstItems = {
    FilterExpression: "seq = :first",
    ExpressionAttributeValues: { ":first": 1 },
    ProjectionExpression: "game",
  };
  for await (const { game } of itemsIn<{ game: string }>(place, "Events", firstItems)) {
    subjects.push(game);
    advance();
  }
  return subjects;
}

/** Whatever is stored of one log, in order. */
export const itemsOfLog = ({ client, nameOf }: Place, game: unknown): Promise<Item[]> =>
  queryAll<Item>(client, {
    TableName: nameOf("Events"),
    KeyConditionExpression: "game = :game",
    ExpressionAttributeValues: { ":game": game },
  });
