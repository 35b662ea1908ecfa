import { CfnOutput, Stack } from "aws-cdk-lib";
import type { Construct } from "constructs";
import { join } from "node:path";
import { Backend } from "./backend.ts";
import { Frontend } from "./frontend.ts";

export class HexroomStack extends Stack {
  /** `dist` is the folder that `npm run build` fills. */
  constructor(scope: Construct, id: string, dist: string) {
    super(scope, id, { description: "Hexroom, a play room for hex board games" });
    const backend = new Backend(this, "Backend", join(dist, "functions"));
    const frontend = new Frontend(this, "Frontend", backend, join(dist, "web"));
    new CfnOutput(this, "SiteUrl", { value: frontend.url });
  }
}
