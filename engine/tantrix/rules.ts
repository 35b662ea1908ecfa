import * as z from "zod/mini";
import { parseInput } from "../protocol/parse.ts";
import type { Rules } from "../rules.ts";
import { check } from "./legality.ts";
import { legalMoves } from "./moves.ts";
import { formatMove, parseMove } from "./notation.ts";
import { bagOf, seatsInPlay, type Placement, type TantrixPosition } from "./position.ts";
import { readPosition } from "./read-position.ts";
import { recordFormat } from "./record-format.ts";
import { personalBests, places, scores, tournamentPoints } from "./scoring.ts";
import { COLOURS, type Colour } from "./tiles.ts";
import { deal, leave, play, stop, turnGoesOn } from "./turn.ts";

const NoOptions = z.strictObject({});

export const tantrix: Rules<TantrixPosition, Placement, z.infer<typeof NoOptions>> = {
  game: "tantrix",
  title: "Tantrix",
  version: 1,
  colours: COLOURS,
  playerCounts: [2, 3, 4],
  readOptions: (input) => parseInput(NoOptions, input ?? {}, ["options"]),
  readPosition,
  parseMove,
  formatMove,
  recordFormat,
  start: (colours: readonly Colour[], _options, pick, firstSeat) => deal(colours, pick, firstSeat),
  legalMoves,
  check,
  outcomes: bagOf,
  play,
  turnGoesOn,
  seatsInPlay,
  leave,
  stop,
  scores,
  places,
  tournamentPoints,
  personalBests,
};
