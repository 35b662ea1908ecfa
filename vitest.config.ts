import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

const QUICK = ["test/{engine,functions,web}/**/*.test.ts"];

export default defineConfig({
  test: {
    env: {
      AWS_EC2_METADATA_DISABLED: "true",
      // Every line of it is a comment, and it keeps a developer's own settings out of the tests.
      HEXROOM_SETTINGS: resolve("hexroom.example.toml"),
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
      JSII_SILENCE_WARNING_DEPRECATED_NODE_VERSION: "true",
    },
    maxWorkers: 2,
    // These only end a test that hangs. Speed is not asserted anywhere.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    projects: [
      { extends: true, test: { name: "quick", include: QUICK, isolate: false } },
      { extends: true, test: { name: "system", include: ["test/{cli,fuzz,infra,scripts}/**/*.test.ts"] } },
      {
        extends: true,
        test: { name: "browser", include: ["test/browser/**/*.test.ts"], testTimeout: 600_000 },
      },
    ],
  },
});
