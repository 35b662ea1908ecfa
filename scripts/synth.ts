// Writes the template to cdk.out/. It asks AWS nothing, so it works with no account and no network.
import { run, scriptOf } from "./tools.ts";

const args = ["synth", "--quiet", "--no-notices", "--no-lookups", ...process.argv.slice(2)];
const done = run(scriptOf("aws-cdk", "cdk"), args, {
  AWS_EC2_METADATA_DISABLED: "true",
  CDK_DISABLE_CLI_TELEMETRY: "true",
  JSII_SILENCE_WARNING_DEPRECATED_NODE_VERSION: "true",
});
if (done) console.log("The template is in cdk.out/Hexroom.template.json");
else process.exitCode = 1;
