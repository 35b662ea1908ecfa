import { expect, test } from "vitest";
import { ok, refused } from "../../engine/result.ts";
import { CommandIds } from "../../web/data/api/command-ids.ts";
import { UNREACHABLE } from "../../web/data/api/site-api.ts";

const [LOST, ACCEPTED] = [refused(UNREACHABLE), ok(undefined)];

/** For each command, the position of the first that had its id. */
async function idsOf(...steps) {
  const [commandIds, ids] = [new CommandIds(), []];
  for (const [type, answer] of steps)
    await commandIds.send({ type }, async (id) => {
      ids.push(id);
      return answer;
    });
  return ids.map((id) => ids.indexOf(id));
}

test("a command keeps its id until the site has answered", async () => {
  expect(await idsOf(["propose", LOST], ["propose", ACCEPTED], ["propose", ACCEPTED])).toEqual([0, 0, 2]);
});

test("a command whose answer was lost is a new one after another command", async () => {
  expect(await idsOf(["propose", LOST], ["withdraw", ACCEPTED], ["propose", ACCEPTED])).toEqual([0, 1, 2]);
});
