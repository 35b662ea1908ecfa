import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chanceFrom, commitmentTo } from "../../engine/chance.ts";
import { GAMES } from "../../engine/games.ts";
import { decide } from "../../engine/match/decide.ts";
import { fold } from "../../engine/match/evolve.ts";
import { statusOf } from "../../engine/match/state.ts";

test.each(GAMES)(
  "the game of $game that ships with the site is finished, legal and fairly drawn",
  (rules) => {
    const file = new URL(`../../web/games/${rules.game}/sample-game.json`, import.meta.url);
    const { events, secret } = JSON.parse(readFileSync(file, "utf8"));
    const decided = events.slice(0, 1);
    while (decided.length < events.length) {
      const match = fold(rules, decided);
      const { type, player, colour, commandId, seat, move, at } = events[decided.length];
      const command =
        type === "joined"
          ? { type: "join", id: commandId, player, colour }
          : { type: "move", player: match.seats[seat].player, move, after: match.seq };
      decided.push(...decide(match, command, { now: at, chance: chanceFrom(secret) }).value);
    }
    expect(decided).toEqual(events);
    expect([statusOf(fold(rules, events)), events[0].commitment]).toEqual(["over", commitmentTo(secret)]);
  },
);
