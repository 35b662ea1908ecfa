// The HEX-TRI parts of a record: the headers for the board and the options, and the syntax of a move.
import { cellName } from "../hex.ts";
import { normaliseText, parseYesOrNo, type RecordFormat } from "../record/format.ts";
import { ok } from "../result.ts";
import { readOptions, type Options } from "./options.ts";

const FIELD = "[HT] ?\\d+";

/** Parses the Board header: a preset's name, or the HEXes of a drawn board. */
function parseBoard(text: string): unknown {
  const words = normaliseText(text)
    .toLowerCase()
    .replaceAll(/ ?([,:]) ?/g, "$1");
  const hexes = words.split(" ").map((word) => /^(-?\d+),(-?\d+):(\d+)$/.exec(word)?.slice(1).map(Number));
  return hexes.includes(undefined) ? words : hexes.map(([q, r, value] = []) => ({ q, r, value }));
}

export const recordFormat: RecordFormat<Options> = {
  move: new RegExp(
    `(?:L ?)?(?:[@+*] ?)?${FIELD}(?: ?- ?${FIELD})*(?: ?x ?[a-z] ?\\d+)?(?: ?/ ?${FIELD})?|end`,
  ),
  normaliseMove: (move) => move.toLowerCase().replaceAll(/[lht]/g, (letter) => letter.toUpperCase()),
  headerValues: { Board: "classic|grand|-?\\d+,", "First ?Capture": "yes|no|true|false" },

  write: ({ options: { board, firstCapture } }) => [
    [
      "Board",
      typeof board === "string" ? board : board.map((hex) => `${cellName(hex)}:${hex.value}`).join(" "),
    ],
    ["FirstCapture", firstCapture ? "yes" : "no"],
  ],

  read(headers, sides, first, isFirstFixed) {
    const [board, firstCapture] = [headers.get("Board"), parseYesOrNo(headers.get("FirstCapture") ?? "no")];
    if (firstCapture === undefined) return headers.errorAt("FirstCapture", { kind: "not-yes-or-no" });
    const options = readOptions(
      { board: board === undefined ? undefined : parseBoard(board), firstCapture },
      sides.length,
    );
    if (options.ok) return ok({ options: options.value, deal: isFirstFixed ? [] : [first ?? 0] });
    // The other messages describe the options as JSON, which a record's writer never sees.
    const [, detail] = /^options\.board: (?!expected)(.*)/.exec(options.error.message) ?? [];
    return headers.errorAt("Board", { kind: "bad-board", detail });
  },
};
