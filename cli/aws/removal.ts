import {
  CloudFormationClient,
  DeleteStackCommand,
  paginateListStackResources,
  type DeletionMode,
  type Stack,
} from "@aws-sdk/client-cloudformation";
import { setTimeout as sleep } from "node:timers/promises";
import { UsageError } from "../../infra/usage-error.ts";
import { sdkError, type Account } from "./account.ts";
import { findStack } from "./deployed-stack.ts";

/** Whether AWS has tried and failed to delete the stack, after a removal or a failed first deployment. */
export const isStuck = ({ StackStatus }: Stack): boolean =>
  StackStatus === "DELETE_FAILED" || StackStatus === "ROLLBACK_FAILED";

/**
 * Deletes a stack, and lists the resources that stay in the account. A stuck stack is retried once and then
 * force-deleted, which leaves the undeletable resources behind but frees the stack's name.
 */
export async function removeStack(account: Account, stack: Stack): Promise<void> {
  const client = new CloudFormationClient(account.config);
  const { StackId: id = "", StackName: name } = stack;

  async function attempt(mode: DeletionMode): Promise<Stack | undefined> {
    await client.send(new DeleteStackCommand({ StackName: id, DeletionMode: mode }));
    // The SDK's waiter is not used: it polls immediately, and would mistake an earlier failure for this attempt's.
    for (let ms = 1000; ; ms = 5000) {
      await sleep(ms);
      const current = await findStack(account, id);
      if (current?.StackStatus !== "DELETE_IN_PROGRESS")
        return current?.StackStatus === "DELETE_COMPLETE" ? undefined : current;
    }
  }

  try {
    let remaining = await attempt("STANDARD");
    if (remaining && isStuck(stack)) remaining = await attempt("FORCE_DELETE_STACK");
    if (remaining) {
      const reason = remaining.StackStatusReason ?? remaining.StackStatus;
      throw new UsageError(`${name} is not gone yet: ${reason}\nRun this command again to finish.`);
    }
    for await (const page of paginateListStackResources({ client }, { StackName: id })) {
      for (const { ResourceStatus, ResourceType, PhysicalResourceId } of page.StackResourceSummaries ?? []) {
        if (ResourceStatus !== "DELETE_COMPLETE" && PhysicalResourceId) {
          console.log(`Left in the account: ${ResourceType} ${PhysicalResourceId}`);
        }
      }
    }
  } catch (error) {
    throw sdkError(`remove ${name}`, error);
  }
}
