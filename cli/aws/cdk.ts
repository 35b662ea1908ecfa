import { GetParameterCommand, SSMClient } from "@aws-sdk/client-ssm";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { folderOf } from "../../infra/build-paths.ts";
import { UsageError } from "../../infra/usage-error.ts";
import { callError, type Account } from "./account.ts";

/** Where `cdk bootstrap` records itself, and where a template looks for it. */
const BOOTSTRAP_VERSION = "/cdk-bootstrap/hnb659fds/version";

const SIGNALS = ["SIGINT", "SIGTERM"];

export async function isBootstrapped(account: Account): Promise<boolean> {
  try {
    await new SSMClient(account.config).send(new GetParameterCommand({ Name: BOOTSTRAP_VERSION }));
    return true;
  } catch (error) {
    if (error instanceof Error && error.name === "ParameterNotFound") return false;
    throw callError(`tell whether ${account.region} is bootstrapped`, error);
  }
}

/** Runs CDK's command to its end, in view, in a folder with no cdk.json. Tells whether it succeeded. */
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
