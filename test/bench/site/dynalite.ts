// A dynalite on loopback that tells its parent its address, and ends with it.
import { startDynalite } from "../../support/dynamodb.ts";

process.on("disconnect", () => process.exit());
process.send((await startDynalite()).endpoint);
