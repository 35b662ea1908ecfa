// Writes docs/openapi.json from the routes.
import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { openApi, OPENAPI_FILE } from "../functions/http/openapi.ts";

const filepath = `docs/${OPENAPI_FILE}`;
writeFileSync(
  filepath,
  await format(JSON.stringify(openApi()), { ...(await resolveConfig(filepath)), filepath }),
);
