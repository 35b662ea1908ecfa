import { App } from "aws-cdk-lib";
import { fileURLToPath } from "node:url";
import { HexroomStack } from "./stack.ts";

new HexroomStack(new App(), "Hexroom", fileURLToPath(new URL("../dist", import.meta.url)));
