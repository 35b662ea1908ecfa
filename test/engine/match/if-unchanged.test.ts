import { expect, test } from "vitest";
import { TestGame } from "../../support/random-games.ts";

const COMMANDS = [{ type: "resign" }, { type: "offer", offer: "draw" }];

// The offer of a draw or a takeback is always meant for the position at its `after`.
test.each([
  [COMMANDS[0], "accepted"],
  [COMMANDS[1], "stale"],
])("%j with ifUnchanged is stale after a later move, and without it is %s", (command, without) => {
  const game = new TestGame().play(2);
  const after = game.match.seq;
  game.play(1);
  expect(game.send("p0", { ...command, after, ifUnchanged: true }).error?.code).toBe("stale");
  expect(game.send("p0", { ...command, after }).error?.code ?? "accepted").toBe(without);
});

test.each(COMMANDS)(
  "$type with ifUnchanged is accepted after an event that leaves the position alone",
  (command) => {
    const game = new TestGame().play(4);
    const after = game.match.seq;
    expect(game.send("p1", { type: "offer", offer: "takeback" }).ok).toBe(true);
    expect(game.send("p0", { ...command, after, ifUnchanged: true }).ok).toBe(true);
  },
);

test("a command for a position that a restore has lost is stale, although the log has its seq again", () => {
  const game = new TestGame().play(2);
  const { seq: after, positionAt } = game.match;
  for (const command of [game.legalMove(), ...COMMANDS]) {
    const lost = { ...command, after, ifUnchanged: true, positionAt: positionAt + 5 };
    expect(game.send(game.mover, lost).error?.code).toBe("stale");
  }
  expect(game.send(game.mover, { ...game.legalMove(), positionAt }).ok).toBe(true);
});
