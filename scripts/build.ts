// Fills dist/ with the client, a bundle for each function, and the command.
import { build as bundle } from "esbuild";
import { rm } from "node:fs/promises";
import { build as buildClient } from "vite";
import { FUNCTIONS } from "../infra/system.ts";

const forNode = { bundle: true, platform: "node", format: "esm", logLevel: "warning" } as const;

// Otherwise a build that a test or a tool starts would take Lit's development build.
process.env.NODE_ENV = "production";
await rm("dist", { recursive: true, force: true });
await Promise.all([
  buildClient({ logLevel: "warn" }),
  bundle({
    ...forNode,
    entryPoints: Object.keys(FUNCTIONS).map((name) => ({
      in: `functions/lambda/${name}.ts`,
      out: `${name}/index`,
    })),
    outdir: "dist/functions",
    outExtension: { ".js": ".mjs" },
    target: "node20",
    minify: true,
    keepNames: true,
    // The SDK's ES modules shake down to far less than its CommonJS, some of which still needs `require`.
    mainFields: ["module", "main"],
    banner: {
      js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
    },
  }),
  bundle({
    ...forNode,
    entryPoints: ["cli/main.ts"],
    outdir: "dist/cli",
    target: "node20",
    packages: "external",
    splitting: true,
  }),
]);
