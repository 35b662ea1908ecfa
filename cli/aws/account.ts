import { GetCallerIdentityCommand, STSClient } from "@aws-sdk/client-sts";
import { timeOutAfter } from "../../functions/aws/client-config.ts";
import { SETTINGS_FILE } from "../../infra/settings-file.ts";
import { messageOf, UsageError } from "../../infra/usage-error.ts";

export interface Account {
  readonly id: string;
  readonly region: string;
  /** The configuration to pass to any AWS SDK client. */
  readonly config: { readonly region: string; readonly requestHandler: object };
}

const SIGN_IN = 'Sign in with "aws login" or "aws configure", or set AWS_PROFILE.';

/**
 * Finds the account of the current credentials, and the region. The error has a line for each one that is
 * missing.
 */
export async function findAccount(chosenRegion: string | undefined): Promise<Account> {
  const region = chosenRegion ?? (await defaultRegion());
  // Checking for credentials works in any region.
  const config = { region: region ?? "us-east-1", requestHandler: timeOutAfter(30_000) };
  const sts = new STSClient(config);
  const missing = await sts.config.credentials().then((): string[] => [], credentialsProblem);
  if (region === undefined) {
    missing.push(
      `No AWS region is set. Put region = "eu-central-1", or yours, under [aws] in ${SETTINGS_FILE}.`,
    );
  }
  if (missing.length > 0) throw new UsageError(missing.join("\n"));

  try {
    const { Account: id = "" } = await sts.send(new GetCallerIdentityCommand());
    return { id, region: config.region, config };
  } catch (error) {
    throw new UsageError(
      error instanceof Error && /Token|Signature/.test(error.name)
        ? `AWS does not accept your credentials in ${region} (${error.name}). ${SIGN_IN}`
        : `AWS cannot be reached in ${region}: ${messageOf(error)}`,
    );
  }
}

/** The SDK does not read AWS_DEFAULT_REGION, but AWS's command line and CDK do. */
async function defaultRegion(): Promise<string | undefined> {
  const { AWS_REGION, AWS_DEFAULT_REGION } = process.env;
  return AWS_REGION || AWS_DEFAULT_REGION || new STSClient().config.region().catch(() => undefined);
}

function credentialsProblem(error: unknown): string[] {
  const [cause = ""] = messageOf(error).split("\n");
  const profile = process.env.AWS_PROFILE ? ` for the profile ${process.env.AWS_PROFILE}` : "";
  return cause.startsWith("Could not load credentials")
    ? [`No AWS credentials were found${profile}. ${SIGN_IN}`]
    : [`Your AWS credentials cannot be used: ${cause}`];
}

/** Turns an AWS SDK error into a one-line usage error. Any other error is returned unchanged. */
export function sdkError(action: string, error: unknown): unknown {
  const isSdkError = error instanceof Error && "$metadata" in error;
  return isSdkError ? new UsageError(`Cannot ${action}: ${messageOf(error)}`) : error;
}
