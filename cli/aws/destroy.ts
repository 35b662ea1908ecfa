import { findSettings, readSettings } from "../../infra/settings-file.ts";
import { PERMANENT_TABLES } from "../../functions/ports/table-definitions.ts";
import { confirm } from "../confirm.ts";
import { command } from "../invocation.ts";
import { findAccount } from "./account.ts";
import { findOwnStack, outputsOf, tablesIn, describeStack } from "./deployed-stack.ts";
import { removeStack } from "./removal.ts";

export async function destroy(options: {
  readonly settings?: string;
  readonly yes?: boolean;
}): Promise<void> {
  const { stack: name, region } = readSettings(findSettings(options.settings)).aws;
  const account = await findAccount(region);
  const stack = await findOwnStack(account, name);
  if (!stack)
    return console.log(`There is nothing to remove: AWS does not have ${describeStack(name, account)}.`);

  // Read the deployed stack's outputs, because the settings may have changed since the deployment.
  const { SiteUrl, DistributionDomain, Throwaway } = outputsOf(stack);
  console.log(`This removes ${describeStack(name, account)}${SiteUrl ? `, and with it ${SiteUrl}` : ""}.`);
  if (Throwaway === "true") console.log("It is a throwaway: its games and players are deleted for good.");
  if (Throwaway === "false") {
    const tables = PERMANENT_TABLES.flatMap((table) =>
      tablesIn(stack, table).map((kept) => `--table ${table}=${kept}`),
    );
    console.log(
      "Its games and players stay in DynamoDB until you delete their tables there. To copy them out:",
    );
    console.log(command(`backup --region ${account.region} ${tables.join(" ")}`));
  }
  if (SiteUrl && new URL(SiteUrl).host !== DistributionDomain) {
    console.log(
      `Delete the DNS record of ${new URL(SiteUrl).host} too, or CloudFront refuses that name next time.`,
    );
  }
  await confirm(name, options.yes);

  console.log("Removing it, which takes CloudFront some minutes…");
  await removeStack(account, stack);
  console.log(`${name} is gone.`);
}
