import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyOfProject, runIn } from "../support/project-copy.ts";

test("the build fails on each kind of invalid translation, names the text and says what to do", async () => {
  const folder = copyOfProject();
  const change = (file, from, to) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
  const retarget = (source, target) =>
    change("web/locales/hu.xlf", new RegExp(`(<source>${source}</source>\\s*)<target>.*`), `$1${target}`);
  change("web/components/lobby/lobby-panel.ts", '"Open games"', '"Games on offer"');
  change("web/pages/championships/page/table.ts", 'msg("Place"', 'msg("Rank"');
  retarget("Any clock", "");
  retarget("Any month", "<target> </target>");
  retarget("Round <x [^>]*>", "<target>forduló</target>");

  const { status, stderr } = await runIn(folder, ["scripts/setup.mjs"]);
  const lines = stderr.split("\n").filter((line) => line.startsWith("web/locales/hu.xlf: "));
  expect([status, lines.length, existsSync(join(folder, "dist"))], stderr).toEqual([1, 6, false]);
  for (const line of [
    /"Games on offer" \(web.components.lobby.lobby-panel.ts, id \w+\) has no translation. Run `npx lit-localize extract`/,
    /"Open games" .* is no longer in the source. Run/,
    /"Rank" .* was "Place" when it was translated. Correct/,
    /"Any clock" .* has no translation. Give it a <target>/,
    /"Any month" .* has an empty translation. Fill/,
    /"Round \{0\}" .* has other placeholders in "forduló". Copy/,
  ])
    expect(stderr).toMatch(line);
});
