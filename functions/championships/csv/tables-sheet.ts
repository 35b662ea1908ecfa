// The table of each group, one below the other. Those of round-robins are cross-tables.
import { range } from "../../../engine/lists.ts";
import { tagOf } from "../../../engine/protocol/players.ts";
import type { Cell } from "../../../engine/spreadsheets/csv-options.ts";
import { groupCell, pairingPoints, sheetOf, type Column, type SheetSource } from "./sheet.ts";

export function tablesSheet({ page, texts, nameOf }: SheetSource): Cell[][] {
  const pointsOf = pairingPoints(page.fixtures);
  const rows = page.tables.flatMap(({ phase, group, rows: own }) => {
    const opponents = page.phases[phase]?.format === "round-robin" ? own.map(({ player }) => player) : [];
    return own.map((row, index) => ({ ...row, phase, group, opponents, number: index + 1 }));
  });
  type Row = (typeof rows)[number];
  const largestGroup = Math.max(0, ...rows.map(({ opponents }) => opponents.length));
  const buchholz: Column<Row> = [texts.tieBreaks.buchholz, (row) => row.buchholz];
  return sheetOf<Row>(
    [
      [texts.phase, ({ phase }) => phase + 1],
      [texts.group, ({ phase, group }) => groupCell(page.phases[phase], group)],
      [texts.number, ({ number }) => number],
      [texts.place, ({ place }) => place],
      [texts.player, ({ player }) => nameOf(player)],
      [texts.tag, ({ player }) => tagOf(player)],
      ...range(largestGroup).map((index): Column<Row> => [
        texts.against(index + 1),
        ({ phase, player, opponents }) => pointsOf(phase, player, opponents[index]),
      ]),
      [texts.played, ({ played }) => played],
      [texts.won, ({ wins }) => wins],
      [texts.points, ({ points }) => points],
      ...(page.phases.some(({ format }) => format === "swiss") ? [buchholz] : []),
      [texts.tieBreak, ({ decidedBy }) => decidedBy && texts.tieBreaks[decidedBy.tieBreak]],
      [texts.tieBreakValue, ({ decidedBy }) => decidedBy?.value],
      [texts.advances, ({ advances }) => (advances ? texts.yes : undefined)],
    ],
    rows,
  );
}
