import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, onTestFinished } from "vitest";
import { checkSite } from "../../cli/smoke/smoke.ts";
import { dynamoTables } from "../../functions/aws/dynamo-tables.ts";
import { synthesize } from "../rehearsal/assembly.ts";
import { rehearse } from "../rehearsal/rehearse.ts";
import { Api } from "./api.ts";
import { dynamoClient } from "./dynamodb.ts";

/** Synthesizes once for a test file, when the result is first called. */
export function useAssembly(settings) {
  const folder = mkdtempSync(join(tmpdir(), "hexroom-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  let assembly;
  return () => (assembly ??= synthesize(folder, settings));
}

export async function startRehearsal(assembly) {
  const site = await rehearse(assembly);
  onTestFinished(site.close);
  const named = (table) => assembly.all("AWS::DynamoDB::Table").find(({ id }) => id.includes(table)).name;
  // The functions are told that the site's address is an HTTPS one, as they are on AWS.
  return {
    ...site,
    isHttps: true,
    api: new Api(site.url),
    tables: dynamoTables(dynamoClient(site.dynamoEndpoint), named),
    /** Only the functions' writes reach the rehearsal's change feed. This adds the record of someone else's append. */
    recordAppend: (streamId) => site.written(named("Events"), { game: { S: streamId } }),
  };
}

/** What `hexroom smoke` would find wrong, a line each. */
export async function smokeFailures(url, joinCode) {
  const failures = [];
  for await (const { check, failure } of checkSite(new URL(url), joinCode)) {
    if (failure) failures.push(`${check}: ${failure}`);
  }
  return failures;
}
