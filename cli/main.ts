import { Command } from "commander";
import { UsageError } from "../infra/usage-error.ts";
import manifest from "../package.json" with { type: "json" };
import { addEngineCommands } from "./commands/engine.ts";
import { addHostingCommands } from "./commands/hosting.ts";
import { addAdminCommands } from "./commands/admin.ts";
import { addModerationCommands } from "./commands/moderation.ts";

// Notices about future releases of Node, which a user of this command can do nothing about.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
process.env.JSII_SILENCE_WARNING_DEPRECATED_NODE_VERSION = "true";

const program = new Command("hexroom").description(manifest.description).version(manifest.version);

// Each command is loaded when it is called, so that a quick one does not wait for the AWS SDK.
addHostingCommands(program.commandsGroup("Running a site:"));
addAdminCommands(program.commandsGroup("Looking after it:"));
addModerationCommands(program.commandsGroup("Moderation:"));
addEngineCommands(program.commandsGroup("Games and puzzles:"));
program.commandsGroup("Help:").helpCommand(true);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message.replaceAll(/^/gm, "hexroom: "));
  process.exitCode = 1;
}
