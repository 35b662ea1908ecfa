// DynamoDB's operations, as dynalite checks and carries them out. Its own server can only be reached over HTTP.
import { createRequire } from "node:module";
import { promisify } from "node:util";
import type { Done, LevelStore } from "./level-store.ts";
import { failure, type Answer } from "./stand-in.ts";

interface Validation {
  readonly types: object;
  readonly custom?: unknown;
}

interface Validator {
  checkTypes(input: unknown, types: object): object;
  checkValidations(input: object, types: object, custom: unknown, store: LevelStore): void;
}

type Action = (store: LevelStore, input: object, done: Done<object>) => void;

const load = createRequire(import.meta.url);
const validator: Validator = load("dynalite/validations");

const OPERATIONS = new Map(
  "createTable describeTable getItem batchGetItem putItem batchWriteItem updateItem deleteItem query scan"
    .split(" ")
    .map((name) => {
      const action: Action = load(`dynalite/actions/${name}`);
      const validation: Validation = load(`dynalite/validations/${name}`);
      return [name.toLowerCase(), { ...validation, run: promisify(action) }];
    }),
);

export async function operate(store: LevelStore, name: string, input: unknown): Promise<Answer> {
  const operation = OPERATIONS.get(name.toLowerCase());
  if (!operation) return failure(400, "UnknownOperationException");
  try {
    const checked = validator.checkTypes(input, operation.types);
    validator.checkValidations(checked, operation.types, operation.custom, store);
    return { status: 200, json: await operation.run(store, checked) };
  } catch (error) {
    const { statusCode, body } = error as { statusCode?: number; body?: object };
    return statusCode
      ? { status: statusCode, json: body }
      : failure(500, "InternalServerError", String(error));
  }
}
