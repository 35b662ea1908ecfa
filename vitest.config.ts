import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** In the order in which they start. The many short files come last, so that no core is idle at the end. */
const PROJECTS = [
  { name: "package", include: ["test/package/**/*.test.ts"], testTimeout: 600_000 },
  { name: "system", include: ["test/{cli,fuzz,infra,scripts}/**/*.test.ts"], testTimeout: 600_000 },
  { name: "browser", include: ["test/browser/**/*.test.ts"], testTimeout: 600_000 },
  { name: "quick", include: ["test/{engine,functions,simulation,web}/**/*.test.ts"] },
];

/** These start before all others. A fresh clone has no durations to go by. */
const LONGEST = /\/(rehearsal|axe|whole-game)\.test\.ts$/;

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ project, moduleId }: TestSpecification): number =>
      LONGEST.test(moduleId) ? -1 : PROJECTS.findIndex(({ name }) => name === project.name);
    // oxlint-disable-next-line unicorn/no-array-sort -- This is no array's.
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

/** Node loads these itself. Vitest would put a getter behind every imported name, which slows a search by a third. */
const SOURCE = ["engine", "functions", "infra", "cli"].map((folder) => {
  const path = resolve(folder).replaceAll("\\", "/");
  return new RegExp(`${path.replaceAll(/[^\w/]/g, "\\$&")}/`);
});

export default defineConfig({
  test: {
    env: {
      AWS_EC2_METADATA_DISABLED: "true",
      // Every line of it is a comment, and it keeps a developer's own settings out of the tests.
      HEXROOM_SETTINGS: resolve("hexroom.example.toml"),
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
      JSII_SILENCE_WARNING_DEPRECATED_NODE_VERSION: "true",
    },
    // Optimizing the WebAssembly of CDK's validator takes several times as long as running it.
    execArgv: ["--liftoff-only", "--max-semi-space-size=64"],
    setupFiles: ["test/support/setup.ts"],
    server: { deps: { external: SOURCE } },
    // A worker loads the AWS SDK, the CDK and Playwright once, and keeps them from file to file.
    isolate: false,
    // More than there are cores, since a test often waits for a clock, a bot's pause or a frame.
    maxWorkers: Math.min(availableParallelism() + 2, 8),
    sequence: { sequencer: LongestFirst },
    // These only end a test that hangs. Speed is not asserted anywhere.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    projects: PROJECTS.map((test) => ({ extends: true, test })),
  },
});
