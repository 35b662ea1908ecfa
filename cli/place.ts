// Where a site's tables are: in a data folder, or on AWS.
import { DescribeTableCommand, DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { DynamoDBDocument } from "@aws-sdk/lib-dynamodb";
import { resolve } from "node:path";
import { timeOut } from "../functions/aws.ts";
import { isDataFolder } from "../infra/local/data-folder.ts";
import { reachDatabase } from "../infra/local/database.ts";
import { findSettings, readSettings } from "../infra/settings-file.ts";
import { keysOf, LASTING_TABLES, TABLES, type TableName } from "../infra/system.ts";
import { codeOf, UsageError } from "../infra/usage-error.ts";
import { callError, findAccount, type Account } from "./aws/account.ts";
import { findStack, tablesIn, whereIs } from "./aws/deployed-stack.ts";

export interface PlaceOptions {
  readonly data: string;
  readonly stack?: string;
  /** Each is `Events=NAME` or the like. */
  readonly table?: readonly string[];
  readonly region?: string;
  readonly settings?: string;
}

export interface Place {
  /** As it stands in a sentence. */
  readonly name: string;
  readonly client: DynamoDBDocument;
  readonly nameOf: (table: TableName) => string;
  /** Whether a site may be acting on each write as it is made. */
  readonly isRunning: boolean;
}

/** A long copy outlasts a throttled moment. */
export const clientFor = (config: object): DynamoDBDocument =>
  DynamoDBDocument.from(new DynamoDBClient({ requestHandler: timeOut(30_000), maxAttempts: 6, ...config }), {
    marshallOptions: { removeUndefinedValues: true },
  });

export interface Purpose {
  /** Only to `write` is a data folder made if there is none. */
  readonly doing: "read" | "write" | "change";
  readonly tables: readonly TableName[];
}

export async function withPlace(
  options: PlaceOptions,
  { doing, tables }: Purpose,
  work: (place: Place) => Promise<void>,
): Promise<void> {
  const isOnAws = options.stack !== undefined || options.table !== undefined;
  if (!isOnAws && options.region !== undefined) throw new UsageError("--region needs --stack or --table.");
  const place = isOnAws ? await onAws(options, tables) : await inFolder(resolve(options.data), doing);
  try {
    for (const table of tables) await checkTable(place, table);
    await work(place);
  } catch (error) {
    if (!isOnAws && ["ECONNREFUSED", "ECONNRESET"].includes(String(codeOf(error)))) {
      throw new UsageError(`The server that had ${place.name} open has stopped. Run this again.`);
    }
    throw callError(`${doing} ${place.name}`, error);
  } finally {
    await place.close?.();
  }
}

/** A backup of the wrong table would come out empty, and look like a success. */
async function checkTable({ client, nameOf }: Place, table: TableName): Promise<void> {
  const { Table } = await client
    .send(new DescribeTableCommand({ TableName: nameOf(table) }))
    .catch((error: unknown) => {
      throw callError(`find the table ${nameOf(table)}`, error);
    });
  const keys = Table?.KeySchema?.map(({ AttributeName }) => AttributeName);
  if (String(keys) !== String(keysOf(TABLES[table]).map(({ name }) => name))) {
    throw new UsageError(
      `${nameOf(table)} is not Hexroom's ${table} table: its keys are ${keys?.join(" and ")}.`,
    );
  }
}

type OpenPlace = Place & { readonly close?: () => Promise<void> };

async function inFolder(folder: string, doing: Purpose["doing"]): Promise<OpenPlace> {
  if (doing !== "write" && !isDataFolder(folder)) {
    throw new UsageError(
      `${folder} is not a data folder. Name one with --data, or a deployed site with --stack.`,
    );
  }
  const { access, close, isRunning } = await reachDatabase(folder);
  return {
    name: `the data folder ${folder}`,
    client: clientFor(access),
    nameOf: (table) => table,
    isRunning,
    close,
  };
}

async function onAws(
  { stack, table: named = [], region, settings }: PlaceOptions,
  tables: Purpose["tables"],
): Promise<OpenPlace> {
  const given = stack === undefined ? namesFrom(named, tables) : undefined;
  const account = await findAccount(region ?? readSettings(findSettings(settings)).aws.region);
  const names = given ?? (await namesIn(account, stack ?? "", tables));
  return {
    name:
      stack === undefined
        ? `the tables in ${account.region}, account ${account.id}`
        : whereIs(stack, account),
    client: clientFor(account.config),
    nameOf: (table) => names.get(table) ?? "",
    isRunning: true,
  };
}

function namesFrom(flags: readonly string[], tables: Purpose["tables"]): Map<string, string> {
  const names = new Map(flags.map((flag) => flag.split("=") as [string, string]));
  const areKnown = LASTING_TABLES.filter((table) => names.has(table)).length === flags.length;
  if (areKnown && tables.every((table) => names.get(table))) return names;
  throw new UsageError(`Name each table once: ${tables.map((table) => `--table ${table}=NAME`).join(" ")}`);
}

async function namesIn(
  account: Account,
  name: string,
  tables: Purpose["tables"],
): Promise<Map<string, string>> {
  const stack = await findStack(account, name);
  if (!stack) throw new UsageError(`AWS does not have ${whereIs(name, account)}.`);
  return new Map(
    tables.map((table) => {
      const [only, other] = tablesIn(stack, table);
      if (only !== undefined && other === undefined) return [table, only];
      throw new UsageError(
        `${name} holds ${only ? "several sites" : "no site"}. Name the tables with --table, as the DynamoDB console lists them.`,
      );
    }),
  );
}
