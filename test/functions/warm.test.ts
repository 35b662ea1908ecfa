// What a warm function keeps, and what that spares it.
import { expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { GameLog } from "../../functions/game/game-log.ts";
import { GameLogs } from "../../functions/game/game-logs.ts";
import { rowsDue } from "../../functions/views/rows-due.ts";
import { endless } from "../support/endless-game.ts";
import { Table } from "../support/random-games.ts";

const commitsOf = ({ events, secret }) => events.map((event) => ({ events: [event], secret }));

test("long games are let go long before there are as many as there may be short ones", async () => {
  const commits = commitsOf(new Table({ rules: endless }).play(1996));
  const loaded = [];
  const readAfter = async (id, seq) => (seq === 0 && loaded.push(id), commits.slice(seq));
  const logs = new GameLogs({ games: [endless], events: { readAfter } });
  const ids = range(16).map((index) => String(index).padStart(20, "0"));
  for (const id of [...ids, ids[1], ids[0]]) await logs.current(id);
  expect(loaded).toEqual([...ids, ids[0]]);
});

function partsDue(table, act) {
  const before = table.match;
  act();
  const [first, ...rest] = commitsOf(table);
  const log = new GameLog("game", [table.match.rules], first);
  for (const commit of rest) log.add(commit);
  return rowsDue(log, table.match, before).map(({ part }) => part);
}

test("after several moves only the card is written", () => {
  const table = new Table();
  expect(partsDue(table, () => table.play(5))).toEqual(["card"]);
});

test("a row that has changed and changed back is written, as another function may have seen it in between", () => {
  const table = new Table({ players: 3, seated: 2 });
  const parts = partsDue(table, () => ["leave", "join"].map((type) => table.send("p1", { type })));
  expect(parts).toEqual(["card", expect.stringContaining("p1")]);
});
