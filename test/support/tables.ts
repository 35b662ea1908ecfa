import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocumentClient, ScanCommand } from "@aws-sdk/lib-dynamodb";

export const clientOf = (database) =>
  DynamoDBDocumentClient.from(new DynamoDBClient(database.access), {
    marshallOptions: { removeUndefinedValues: true },
  });

export const rowsOf = async (database, table) =>
  (await clientOf(database).send(new ScanCommand({ TableName: table }))).Items;
