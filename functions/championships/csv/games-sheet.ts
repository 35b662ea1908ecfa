// One row for each game, with what an association needs for its own ratings.
import { gameNumberOf, type Fixture } from "../../../engine/championship/state.ts";
import { itemAt } from "../../../engine/lists.ts";
import { tagOf } from "../../../engine/protocol/players.ts";
import { formatDate } from "../../../engine/record/log.ts";
import type { Cell } from "../../../engine/spreadsheets/csv-options.ts";
import { eventsAfter } from "../../event-store/stream.ts";
import { groupCell, sheetOf, type Column, type SheetSource } from "./sheet.ts";

/** By game, when it got its first result. A correction does not move it. */
const resultTimesIn = ({ stream }: SheetSource): Map<string, number> =>
  new Map(
    eventsAfter(stream, 0).flatMap((event) =>
      event.type === "game-ended" || event.type === "forfeited" || event.type === "result-entered"
        ? [[event.game, event.at]]
        : [],
    ),
  );

export function gamesSheet(source: SheetSource): Cell[][] {
  const { stream, page, texts, nameOf } = source;
  const resultTimes = resultTimesIn(source);
  function dateOf({ game }: Fixture): Cell {
    const time = resultTimes.get(game);
    return time === undefined ? undefined : { day: formatDate(time) };
  }
  const sourceOf = ({ status, manualResult }: Fixture): Cell =>
    manualResult ? texts.sources[manualResult] : status === "played" ? texts.sources.online : undefined;
  const forBothSeats = (heading: string, cell: (fixture: Fixture, seat: number) => Cell): Column<Fixture>[] =>
    [0, 1].map((seat) => [`${heading} ${seat + 1}`, (fixture) => cell(fixture, seat)]);
  return sheetOf<Fixture>(
    [
      [texts.phase, ({ phase }) => phase + 1],
      [texts.group, ({ phase, group }) => groupCell(page.phases[phase], group)],
      [texts.round, ({ round }) => round],
      [texts.game, (fixture) => gameNumberOf(stream.state, fixture)],
      [texts.date, dateOf],
      ...forBothSeats(texts.player, ({ players }, seat) => nameOf(itemAt(players, seat))),
      ...forBothSeats(texts.points, ({ result }, seat) => result?.points[seat]),
      ...forBothSeats(texts.score, ({ result }, seat) => result?.scores?.[seat]),
      [texts.status, ({ status }) => texts.statuses[status]],
      [texts.source, sourceOf],
      ...forBothSeats(texts.tag, ({ players }, seat) => tagOf(itemAt(players, seat))),
      ...forBothSeats(texts.id, ({ players }, seat) => players[seat]),
      [texts.gameId, ({ game }) => game],
    ],
    page.fixtures,
  );
}
