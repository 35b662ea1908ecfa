import { expect, test } from "vitest";
import { range } from "../../../engine/lists.ts";
import { dayOf, gameOfDay, streakOn, tacticOfDay } from "../../../engine/tactics/daily.ts";

test("a day is the same in every time zone, and ends at midnight UTC", () => {
  const days = ["2027-03-01T00:00Z", "2027-03-02T12:59+13:00", "2027-03-02T00:00Z"].map((time) =>
    dayOf(Date.parse(time)),
  );
  expect(days.map((day) => day - days[0])).toEqual([0, 0, 1]);
});

test("the games take turns, and each shows all its tactics before any comes again", () => {
  const games = [
    ["a", "b"],
    ["x", "y", "z"],
  ];
  expect(
    range(8)
      .map((day) => tacticOfDay(gameOfDay(games, day), games.length, day))
      .join(""),
  ).toBe("axbyazbx");
});

test.each([
  [[], 0],
  [[10], 1],
  [[8, 9], 2],
  [[10, 8, 9, 6], 3],
  [[7, 8], 0],
  [[11], 0],
])("with the days %j solved, the streak on day 10 is %i", (days, streak) => {
  expect(streakOn(10, days)).toBe(streak);
});
