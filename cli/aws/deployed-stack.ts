import { CloudFormationClient, DescribeStacksCommand, type Stack } from "@aws-sdk/client-cloudformation";
import { STACK_DESCRIPTION, tableOutput, type Outputs } from "../../infra/stack-outputs.ts";
import type { TableName } from "../../functions/ports/table-definitions.ts";
import { messageOf, UsageError } from "../../infra/usage-error.ts";
import { sdkError, type Account } from "./account.ts";

export const describeStack = (name: string, { id, region }: Account): string =>
  `the stack ${name} in ${region}, account ${id}`;

export async function findStack(account: Account, name: string): Promise<Stack | undefined> {
  try {
    const client = new CloudFormationClient(account.config);
    return (await client.send(new DescribeStacksCommand({ StackName: name }))).Stacks?.[0];
  } catch (error) {
    if (messageOf(error).includes("does not exist")) return undefined;
    throw sdkError(`look at ${describeStack(name, account)}`, error);
  }
}

/** Returns the stack if it exists. Throws if it is not a Hexroom site, or if AWS is still changing it. */
export async function findOwnStack(account: Account, name: string): Promise<Stack | undefined> {
  const stack = await findStack(account, name);
  if (!stack) return undefined;
  const status = stack.StackStatus ?? "";
  // A stack whose creation never finished may have no description.
  const wasNeverCreated = stack.Description === undefined && /^(REVIEW|ROLLBACK|DELETE)/.test(status);
  if (stack.Description !== STACK_DESCRIPTION && !wasNeverCreated) {
    throw new UsageError(
      `The stack ${name} in ${account.region} is not a Hexroom site. Choose another name under [aws].`,
    );
  }
  // REVIEW_IN_PROGRESS means that a deployment was interrupted before it began. That status never ends by itself.
  if (status.endsWith("_IN_PROGRESS") && status !== "REVIEW_IN_PROGRESS") {
    throw new UsageError(`AWS is still at work on ${name} (${status}). Try again in a few minutes.`);
  }
  return stack;
}

export const outputsOf = (stack: Stack | undefined): Partial<Outputs> =>
  Object.fromEntries((stack?.Outputs ?? []).map(({ OutputKey, OutputValue }) => [OutputKey, OutputValue]));

/** The names of this table in the stack: one for each site that the stack holds. */
export const tablesIn = ({ Outputs: outputs = [] }: Stack, table: TableName): string[] =>
  outputs.flatMap(
    ({ Description, OutputValue }) => (Description === tableOutput(table) && OutputValue) || [],
  );
