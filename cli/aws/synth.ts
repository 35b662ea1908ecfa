import { join, resolve } from "node:path";
import { findSettings, readSettings } from "../../infra/settings-file.ts";
import { hexroomApp } from "../../infra/stack.ts";
import { fileError } from "../../infra/usage-error.ts";

/** Writes the CloudFormation template. It makes no AWS call, so it works without an account or a network. */
export function synth({
  settings: file,
  output,
}: {
  readonly settings?: string;
  readonly output: string;
}): void {
  const settings = readSettings(findSettings(file));
  try {
    const { templateFile } = hexroomApp(settings, resolve(output)).synth().getStackByName(settings.aws.stack);
    console.log(`The template is in ${join(output, templateFile)}`);
  } catch (error) {
    throw fileError("write", output, error);
  }
}
