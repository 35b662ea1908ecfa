// HEX-TRI's part of the form for a new game, and of the invitation.
import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { PencilRuler } from "lucide";
import { layoutProblem, maxPlayersOn } from "../../../engine/hextri/drawn-boards.ts";
import {
  hexesOf,
  PRESET_NAMES,
  presetFor,
  type BoardLayout,
  type PresetName,
} from "../../../engine/hextri/layouts.ts";
import type { Options } from "../../../engine/hextri/options.ts";
import { editorPath } from "../../data/paths.ts";
import { choices } from "../../ui/choices.ts";
import { icon } from "../../ui/icon.ts";
import type { SetUp } from "../kit.ts";
import { encodeBoard } from "./board-code.ts";
import "./hextri-picture.ts";
import { listSavedBoards } from "./saved-boards.ts";
import { describeGoal } from "./words.ts";

export const presetName = (preset: PresetName): string =>
  ({ classic: msg("Classic"), grand: msg("Grand") })[preset];

export const thumbnail = (layout: BoardLayout): TemplateResult =>
  html`<hextri-picture class="thumbnail" .picture=${{ layout }}></hextri-picture>`;

const EDITOR = editorPath("hextri");

interface Offer {
  readonly name: string;
  readonly layout: BoardLayout;
}

const isSame = (a: BoardLayout, b: BoardLayout): boolean =>
  typeof a === "string" || typeof b === "string" ? a === b : encodeBoard(a) === encodeBoard(b);

/** A drawing that is not saved comes from the editor, and is offered alone unless it is too small. */
function offers(wanted: BoardLayout | undefined, players: number): Offer[] {
  const known: Offer[] = [
    ...PRESET_NAMES.map((preset) => ({ name: presetName(preset), layout: preset })),
    ...listSavedBoards()
      .filter(({ hexes }) => !layoutProblem(hexes))
      .map(({ name, hexes }) => ({ name, layout: hexes })),
  ];
  if (!wanted || known.some(({ layout }) => isSame(layout, wanted))) return known;
  return [{ name: msg("This board"), layout: wanted }, ...(maxPlayersOn(wanted) < players ? known : [])];
}

export function setUp(
  players: number,
  wanted: Options | undefined,
  choose: (options: Options) => void,
): SetUp<Options> {
  const board = wanted && maxPlayersOn(wanted.board) >= players ? wanted.board : presetFor(players);
  const options = { board, firstCapture: wanted?.firstCapture ?? false };
  const values = offers(wanted?.board, players);
  const boards = {
    group: "board",
    values,
    chosen: values.find(({ layout }) => isSame(layout, board)),
    choose: ({ layout }: Offer) => choose({ ...options, board: layout }),
    isTaken: ({ layout }: Offer) => maxPlayersOn(layout) < players,
  };
  const show = ({ name, layout }: Offer): TemplateResult =>
    html`${thumbnail(layout)}<bdi class="clipped">${name}</bdi
      ><small class="soft">${msg(str`2–${maxPlayersOn(layout)} players`)}</small>`;
  const goals = {
    group: "goal",
    values: [false, true],
    chosen: options.firstCapture,
    choose: (firstCapture: boolean) => choose({ ...options, firstCapture }),
  };
  const fields = html`<fieldset class="gallery">
      <legend class="label">${msg("Board")}</legend>
      ${choices(boards, show)}
      <a class="aside" href=${EDITOR} ?hidden=${location.pathname === EDITOR}
        >${icon(PencilRuler)}${msg("Draw your own")}</a
      >
    </fieldset>
    <fieldset ?hidden=${players === 2}>
      <legend class="label">${msg("Who wins")}</legend>
      ${choices(goals, (first) => (first ? msg("First duel point") : msg("Most duel points")))}
    </fieldset>`;
  return { options, fields };
}

export function describeOptions({ board, firstCapture }: Options): TemplateResult {
  const name =
    typeof board === "string"
      ? { classic: msg("The Classic board."), grand: msg("The Grand board.") }[board]
      : msg(str`A drawn board of ${hexesOf(board).length} HEXes.`);
  return html`${thumbnail(board)}<span>${name} ${describeGoal(firstCapture)}</span>`;
}
