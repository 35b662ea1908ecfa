import { parse } from "csv-parse/sync";
import { expect } from "vitest";
import { printRecord } from "../../engine/record/print.ts";
import { Championship } from "./championship.ts";
import { TestGame } from "./random-games.ts";
import { recordAt } from "./records.ts";

/** A whole game of Tantrix between Red and Blue, in that order. Red wins 19–17. */
export const tableRecord = (names = ["Red", "Blue"]) => printRecord(recordAt(new TestGame().play(), names));

/** Enters the result of a fixture with its record. Returns the record's id. */
export async function attachRecord(cup, game, fields = {}) {
  const command = {
    type: "correct",
    game,
    points: [13.3, 6.7],
    reason: "At the club",
    record: tableRecord(),
  };
  const { body } = await cup.send(cup.people[0], { ...command, ...fields });
  expect(body.error).toBeUndefined();
  return body.fixtures.find((fixture) => fixture.game === game).record;
}

/** A championship of two people, whose game was played at a table. */
export async function withTableRecord(api, people) {
  const cup = await Championship.open(api, people.slice(0, 2));
  const [game] = await cup.start();
  return { cup, game: game.id, record: await attachRecord(cup, game.id) };
}

/** The text of a route below the championship's, with its byte-order mark. */
export async function fileOf({ api, id }, path) {
  const response = await fetch(`${api.url}/api/championships/${id}/${path}`);
  const text = Buffer.from(await response.arrayBuffer()).toString();
  expect(response.status, text).toBe(200);
  return text;
}

/** Its rows as objects, by heading. The parser refuses a sheet that is not rectangular. */
export const rowsIn = (csv, delimiter = ",") => parse(csv, { bom: true, columns: true, delimiter });

export const allRecordsOf = async ({ api, id }) =>
  (await api.pages(`championships/${id}/records`)).flatMap(({ records }) => records);
