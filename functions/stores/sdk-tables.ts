import {
  BatchGetItemCommand,
  DeleteItemCommand,
  GetItemCommand,
  PutItemCommand,
  QueryCommand,
  UpdateItemCommand,
  type AttributeValue,
  type DynamoDBClient,
} from "@aws-sdk/client-dynamodb";
import { marshall, unmarshall } from "@aws-sdk/util-dynamodb";
import type { Tables } from "./tables.ts";

type Document = Record<string, unknown>;
type Item = Record<string, AttributeValue>;

const toItem = (document: Document | undefined): Item | undefined =>
  document && marshall(document, { removeUndefinedValues: true });

const toDocument = (item: Item | undefined): Document | undefined => item && unmarshall(item);

const mapValues = <From, To>(
  all: Record<string, From> = {},
  change: (value: From) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(all).map(([name, value]) => [name, change(value)]));

/** The fields of a request that hold documents. */
const FIELDS = ["Item", "Key", "ExclusiveStartKey", "ExpressionAttributeValues"] as const;

function request<Input extends Partial<Record<(typeof FIELDS)[number], Document>>>(input: Input): Input {
  const converted = { ...input };
  for (const field of FIELDS) if (input[field]) Object.assign(converted, { [field]: toItem(input[field]) });
  return converted;
}

/** The SDK's own document client does the same, but cannot keep its middleware, and takes twice as long over a call. */
export const sdkTables = (client: DynamoDBClient): Tables => ({
  put: (input) => client.send(new PutItemCommand(request(input))),
  delete: (input) => client.send(new DeleteItemCommand(request(input))),
  async get(input) {
    return { Item: toDocument((await client.send(new GetItemCommand(request(input)))).Item) };
  },
  async update(input) {
    return { Attributes: toDocument((await client.send(new UpdateItemCommand(request(input)))).Attributes) };
  },
  async query(input) {
    const { Items, LastEvaluatedKey } = await client.send(new QueryCommand(request(input)));
    return { Items: Items?.map((item) => unmarshall(item)), LastEvaluatedKey: toDocument(LastEvaluatedKey) };
  },
  async batchGet(input) {
    const RequestItems = mapValues(input.RequestItems, (wanted) => ({
      ...wanted,
      Keys: wanted.Keys?.map((key) => marshall(key)),
    }));
    const { Responses, UnprocessedKeys } = await client.send(new BatchGetItemCommand({ RequestItems }));
    return {
      Responses: mapValues(Responses, (items) => items.map((item) => unmarshall(item))),
      UnprocessedKeys: mapValues(UnprocessedKeys, ({ Keys }) => ({
        Keys: Keys?.map((key) => unmarshall(key)),
      })),
    };
  },
});
