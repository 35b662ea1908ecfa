import { expect, test } from "vitest";
import { recordOf } from "../../../engine/record/log.ts";
import { printRecord } from "../../../engine/record/print.ts";
import { TestGame } from "../../support/random-games.ts";

const resultOf = ({ match, events }) =>
  /\[Result "(.*)"\]/.exec(printRecord(recordOf({ match, events, names: ["Ada", "Bo"] })))[1];

test.each([
  [/^Blue wins by resignation at \d+-\d+$/, (game) => game.send("p0", { type: "resign" })],
  [/^(Red|Blue) wins on time at \d+-\d+$/, (game) => game.wait(3_600_000)],
  [
    /^Draw by agreement at \d+-\d+$/,
    (game) => ["p0", "p1"].map((player) => game.send(player, { type: "offer", offer: "draw" })),
  ],
  [/^(Red|Blue) wins, \d+-\d+$/, (game) => game.play()],
])("a record's result says why: %s", (result, end) => {
  const game = new TestGame({ clock: { kind: "fischer", initialSeconds: 60, incrementSeconds: 0 } }).play(8);
  end(game);
  expect(resultOf(game)).toMatch(result);
});
