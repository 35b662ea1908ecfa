import type { TemplateResult } from "lit";
import type { Answer } from "../../engine/bots/think.ts";
import type { GameEvent, Moved } from "../../engine/match/events.ts";
import type { PlayedMove } from "../../engine/match/timeline.ts";
import type { Position, Rules } from "../../engine/rules.ts";
import type { Lesson } from "./lesson.ts";

export interface Hint extends Answer {
  /** The move that was made here, if a review has found this one better. */
  readonly betterThan?: string;
}

/** What a game's board element is told. It answers with a `move` event that holds a move's notation, and fires `refused` with the code of each rule that it shows as broken. */
export interface BoardView<P extends Position = Position> {
  readonly position: P;
  readonly names: readonly string[];
  /** The seat that this screen plays, if it has one that is still in the game. */
  readonly seat: number | undefined;
  /** The seat of the one person whose screen this is, in the game or out of it. */
  readonly you: number | undefined;
  /** False while an earlier position is shown. */
  readonly isPresent: boolean;
  /** The moves to mark: the last turn of an opponent, and the turn in progress. */
  readonly recent: readonly PlayedMove<P>[];
  /** A move that is under way: sent and not in the log yet, or being revealed by the board. */
  readonly pendingMove: string | undefined;
  /** The move that the computer would make here, once it has been asked. */
  readonly hint: Hint | undefined;
  /** The board is in a study, where any side is played and a game's own tools are shown. */
  readonly isStudied?: boolean;
  /** The cells or fields that a lesson points at, by their names in the notation. */
  readonly spotlight?: readonly string[];
  /** What stands beside a player's name: their clock, their rating and whether they are here. */
  readonly badge: (seat: number) => unknown;
}

/** Whether the board is that of a player in a game, and not of a watcher, a study or a lesson. */
export const isInPlay = ({ seat, isStudied, spotlight }: BoardView): boolean =>
  seat !== undefined && !isStudied && !spotlight;

/** A new game's options as they will be sent, and the fields of the form that set them. */
export interface SetUp<Options> {
  readonly options: Options;
  readonly fields: TemplateResult;
}

export interface PictureOptions<P extends Position = Position> {
  /** A later position, which the picture keeps room for. */
  readonly frame?: P;
  /** The moves to mark. With them it is a diagram, and has the board's other marks too. */
  readonly recent?: readonly PlayedMove<P>[];
}

/** The part of a kit that names and draws a game. It needs nothing of the site, so the embedded replay can use it. */
export interface GameDisplay<P extends Position = Position, Options = unknown> {
  readonly rules: Rules<P, unknown, Options>;
  title(): string;
  colourName(colour: string): string;
  /** A small sign of a colour that does not rest on hue alone. */
  emblem(colour: string): TemplateResult;
  /** A move in whole sentences. */
  announceMove(move: PlayedMove<P>, name: string, after: P): string;
  /** A still picture of a position. */
  picture(position: P, options?: PictureOptions<P>): TemplateResult;
  /** What a seat has that is not on the board. */
  holdings(position: P, seat: number): unknown;
}

export interface SampleGame {
  readonly events: readonly GameEvent[];
  readonly secret: string;
}

/** By seat, what was dealt at a real table. */
export type Hands = readonly (readonly number[])[];

/** What only a study needs of a game. */
export interface StudyKit {
  /** Asks for the outcome of a move, and names the switch that makes the study ask. */
  chanceWords(): { readonly question: string; readonly choose: string; readonly another: string };
  outcomeArt(outcome: number): TemplateResult;
  outcomeName(outcome: number): string;
  /** A draw or roll as news, such as "draws tile 17". */
  describeLuck(outcome: number): string;
  /** For a game that deals something: the fields in which a real deal is entered. */
  handFields?(colours: readonly string[], hands: Hands, change: (hands: Hands) => void): TemplateResult;
  /** The outcomes with which a game starts like this, or why there are none. */
  dealFor(hands: Hands, first: number): number[] | string;
}

/** All that the client knows about one game: its rules, its board and its texts. */
export interface GameKit<P extends Position = Position, Options = unknown> extends GameDisplay<P, Options> {
  /** The board element. It lays its parts into the table's `board` and `players` grid areas. */
  board(view: BoardView<P>): TemplateResult;
  /** How long the board takes to show what comes of a move, such as a die that rolls. The page waits for it. */
  revealMs?(event: Moved): number;
  /** What the seat to move has to do, said to that player or about them. */
  task(position: P, toThePlayer: boolean): string;

  goal(): string;
  /** How many can play, and for how long. */
  facts(): string;
  /** A colour for CSS. */
  paint(colour: string): string;
  /** The rule behind a refusal's code, if it is one of this game's. */
  explainRule(code: string): string | undefined;

  rulesPage(): Promise<TemplateResult>;
  /** What `/learn/GAME` teaches, in order. */
  lessons(): Promise<readonly Lesson<P>[]>;
  studyKit(): Promise<StudyKit>;
  /** A finished game that ships with the site. */
  sampleGame(): Promise<SampleGame>;

  /** For a game with options. `wanted` is what was last chosen, which may not suit so many players. */
  setUp?(players: number, wanted: Options | undefined, choose: (options: Options) => void): SetUp<Options>;
  /** What someone who is invited should know of the options. */
  describeOptions?(options: Options): TemplateResult;
  /** For a game that can be played alone: where its puzzles are. */
  readonly puzzlesPath?: string;

  /** A move for the move list. */
  describeMove(move: PlayedMove<P>): TemplateResult;
  /** How a seat's score comes about. */
  explainScore(position: P, seat: number): string;
  /** Why a finished game ended as it did, where the scores do not say it. */
  explainEnd(position: P): string | undefined;
}
