import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/site.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test("the architecture page shows the real code of the decider and of handleCommand", () => {
  const shown = [...read("docs/architecture.md").matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  expect(shown).toHaveLength(2);
  expect(read("engine/decider.ts")).toContain(shown[0]);
  expect(read("functions/event-store/handle-command.ts")).toContain(shown[1]);
});
