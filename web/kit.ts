import type { TemplateResult } from "lit";
import type { Answer } from "../engine/bots/think.ts";
import type { GameEvent, Moved } from "../engine/match/events.ts";
import type { PlayedMove } from "../engine/match/timeline.ts";
import type { Position, Rules } from "../engine/rules.ts";

/** What a game's board element is told. It answers with a `move` event that holds a move's notation. */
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
  /** A move that is under way: sent and not in the log yet, or kept in suspense. */
  readonly pendingMove: string | undefined;
  /** The move that the computer would make here, once it has been asked. */
  readonly hint: Answer | undefined;
  /** What stands beside a player's name: their clock, their rating and whether they are here. */
  readonly badge: (seat: number) => unknown;
}

/** A new game's options as they will be sent, and the fields of the form that set them. */
export interface SetUp<Options> {
  readonly options: Options;
  readonly fields: TemplateResult;
}

/** All that the client knows about one game: its rules, its board and its words. */
export interface Kit<P extends Position = Position, Options = unknown> {
  readonly rules: Rules<P, unknown, Options>;
  title(): string;
  goal(): string;
  /** How many can play, and for how long. */
  facts(): string;
  colourName(colour: string): string;
  /** A small sign of a colour that does not rest on hue alone. */
  emblem(colour: string): TemplateResult;

  /** The board element. It lays its parts into the table's `board` and `players` grid areas. */
  board(view: BoardView<P>): TemplateResult;
  /** How long the board takes to show what comes of a move, such as a die that rolls. The page waits for it. */
  suspenseMs?(event: Moved): number;
  /** A still picture of a position. */
  picture(position: P, frame?: P): TemplateResult;
  rulesPage(): Promise<TemplateResult>;
  /** The events of a finished game that ships with the site. */
  sampleGame(): Promise<readonly GameEvent[]>;

  /** For a game with options. `wanted` is what was last chosen, which may not suit so many players. */
  setUp?(players: number, wanted: Options | undefined, choose: (options: Options) => void): SetUp<Options>;
  /** What someone who is invited should know of the options. */
  describeOptions?(options: Options): TemplateResult;
  /** For a game whose boards can be drawn. */
  editorPage?(): Promise<TemplateResult>;

  /** What the seat to move has to do, said to that player or about them. */
  task(position: P, toThePlayer: boolean): string;
  /** A move for the move list. */
  describeMove(move: PlayedMove<P>): TemplateResult;
  /** A move in whole sentences, for a screen reader. */
  announceMove(move: PlayedMove<P>, name: string, after: P): string;
  /** How a seat's score comes about. */
  explainScore(position: P, seat: number): string;
  /** Why a finished game ended as it did, where the scores do not say it. */
  explainEnd(position: P): string | undefined;
  /** The rule behind a refusal's code, if it is one of this game's. */
  explainRule(code: string): string | undefined;
}
