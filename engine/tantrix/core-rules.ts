import type { CoreRules } from "../rules.ts";
import { check } from "./legality.ts";
import { legalMoves } from "./moves.ts";
import { formatMove, parseMove } from "./notation.ts";
import { bagOf, seatsInPlay, type Placement, type TantrixPosition } from "./position.ts";
import { places, scores, tournamentPoints } from "./scoring.ts";
import { COLOURS, type Colour } from "./tiles.ts";
import { deal, leave, play, stop, turnGoesOn } from "./turn.ts";

export const tantrixCoreRules: CoreRules<TantrixPosition, Placement> = {
  game: "tantrix",
  version: 1,
  colours: COLOURS,
  playerCounts: [2, 3, 4],
  parseMove,
  formatMove,
  start: (colours: readonly Colour[], _options, pick) => deal(colours, pick),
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
};
