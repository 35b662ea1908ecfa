import { GetParameterCommand, SSMClient } from "@aws-sdk/client-ssm";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { folderOf } from "../../infra/build-paths.ts";
import { UsageError } from "../../infra/usage-error.ts";
import { sdkError, type Account } from "./account.ts";

/** The SSM parameter that `cdk bootstrap` writes, and that a template checks. */
const BOOTSTRAP_VERSION = "/cdk-bootstrap/hnb659fds/version";

const SIGNALS = ["SIGINT", "SIGTERM"];

export async function isBootstrapped(account: Account): Promise<boolean> {
  try {
    await new SSMClient(account.config).send(new GetParameterCommand({ Name: BOOTSTRAP_VERSION }));
    return true;
  } catch (error) {
    if (error instanceof Error && error.name === "ParameterNotFound") return false;
    throw sdkError(`tell whether ${account.region} is bootstrapped`, error);
  }
}

/** Runs the CDK command in a folder without a cdk.json, and shows its output. Returns whether it succeeded. */
export async function runCdk(args: readonly string[], { region }: Account, folder: string): Promise<boolean> {
  const child = spawn(process.execPath, [join(folderOf("aws-cdk"), "bin/cdk"), ...args, "--no-notices"], {
    cwd: folder,
    stdio: "inherit",
    env: {
      ...process.env,
      AWS_REGION: region,
      AWS_DEFAULT_REGION: region,
      CDK_DISABLE_CLI_TELEMETRY: "true",
      CDK_DISABLE_VERSION_CHECK: "true",
    },
  });
  let wasStopped = false;
  function stop(): void {
    wasStopped = true;
    child.kill();
  }
  for (const signal of SIGNALS) process.on(signal, stop);
  const [status] = await once(child, "exit");
  for (const signal of SIGNALS) process.off(signal, stop);
  if (wasStopped)
    throw new UsageError("Stopped. AWS finishes what it has begun, and then this can be run again.");
  return status === 0;
}
