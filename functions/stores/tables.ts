import type {
  BatchGetCommandInput,
  BatchGetCommandOutput,
  DeleteCommandInput,
  GetCommandInput,
  GetCommandOutput,
  PutCommandInput,
  QueryCommandInput,
  QueryCommandOutput,
  UpdateCommandInput,
  UpdateCommandOutput,
} from "@aws-sdk/lib-dynamodb";

/** All that the stores ask of DynamoDB, in plain documents. A condition that fails is thrown, as the SDK does. */
export interface Tables {
  put(input: PutCommandInput): Promise<unknown>;
  get(input: GetCommandInput): Promise<Pick<GetCommandOutput, "Item">>;
  batchGet(
    input: BatchGetCommandInput,
  ): Promise<Pick<BatchGetCommandOutput, "Responses" | "UnprocessedKeys">>;
  query(input: QueryCommandInput): Promise<Pick<QueryCommandOutput, "Items" | "LastEvaluatedKey">>;
  update(input: UpdateCommandInput): Promise<Pick<UpdateCommandOutput, "Attributes">>;
  delete(input: DeleteCommandInput): Promise<unknown>;
}
