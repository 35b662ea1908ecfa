// The change feed on SQLite: an outbox table, whose rows reach the worker as those of a DynamoDB stream would.
import type { DynamoDBRecord, DynamoDBStreamEvent } from "aws-lambda";
import { TABLES, type TableName } from "../../../functions/ports/table-definitions.ts";
import type { Invoke } from "../lambda.ts";
import type { Database } from "./database.ts";

const ROWS_PER_BATCH = 1000;

interface Change {
  readonly id: number;
  readonly source: TableName;
  readonly stream_id: string;
}

/** Call this inside the write that it reports. */
export function recordChange(database: Database, source: TableName, streamId: string): void {
  database.run("INSERT INTO outbox (source, stream_id) VALUES (?, ?)", source, streamId);
}

/**
 * Starts to deliver a batch of changes, of all tables or of one, and resolves to whether it was full.
 * It takes the newest, so that live games do not wait behind the backlog of a restore.
 */
export function deliverChanges(
  database: Database,
  invoke: Invoke<DynamoDBStreamEvent, unknown>,
  onlySource: TableName | null = null,
): Promise<boolean> | undefined {
  const ofSource = "source = coalesce(?, source)";
  const select = `SELECT id, source, stream_id FROM outbox WHERE ${ofSource} ORDER BY id DESC LIMIT ${ROWS_PER_BATCH}`;
  const changes = database.all<Change>(select, onlySource).toReversed();
  const [first, last] = [changes[0], changes.at(-1)];
  if (!first || !last) return undefined;

  const onePerStream = new Map(changes.map((change) => [change.stream_id, change]));
  return invoke({ Records: Array.from(onePerStream.values(), recordOf) }).then(async (response) => {
    // The worker logs its own faults. The rows stay, and are delivered again.
    if (response === undefined) return false;
    const remove = `DELETE FROM outbox WHERE ${ofSource} AND id BETWEEN ? AND ?`;
    await database.write(() => database.run(remove, onlySource, first.id, last.id));
    return changes.length === ROWS_PER_BATCH;
  });
}

const recordOf = ({ source, stream_id }: Change): DynamoDBRecord => ({
  eventSource: "aws:dynamodb",
  dynamodb: { Keys: { [TABLES[source].partitionKey.name]: { S: stream_id } }, StreamViewType: "KEYS_ONLY" },
});
