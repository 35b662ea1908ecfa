// Writes docs/openapi.json from the routes.
import { writeFileSync } from "node:fs";
import { openApi, OPENAPI_FILE } from "../functions/handlers/openapi.ts";
import { run, scriptOf } from "./tools.ts";

const file = `docs/${OPENAPI_FILE}`;
writeFileSync(file, JSON.stringify(openApi()));
if (!run(scriptOf("oxfmt"), [file])) process.exit(1);
