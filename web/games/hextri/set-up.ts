// HEX-TRI's part of the form for a new game, and of the invitation.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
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
import { fieldGroup } from "../../ui/fields.ts";
import { fire } from "../../ui/fire.ts";
import { icon } from "../../ui/icon.ts";
import type { SetUp } from "../kit.ts";
import { encodeBoard } from "./board-code.ts";
import "./art/hextri-picture.ts";
import { listSavedBoards } from "./saved-boards.ts";
import { describeGoal } from "./text/position.ts";

export const presetName = (preset: PresetName): string =>
  ({ classic: msg("Classic"), grand: msg("Grand") })[preset];

export const thumbnail = (layout: BoardLayout): TemplateResult =>
  html`<hextri-picture class="thumbnail" .picture=${{ layout }}></hextri-picture>`;

const EDITOR = editorPath("hextri");

/** The form's choices. A drawing that is not saved stays among the boards while another one is chosen. */
type ChosenOptions = Partial<Options> & { readonly drawing?: BoardLayout };

interface NamedBoard {
  readonly name: string;
  readonly layout: BoardLayout;
}

const isSame = (a: BoardLayout, b: BoardLayout): boolean =>
  typeof a === "string" || typeof b === "string" ? a === b : encodeBoard(a) === encodeBoard(b);

const knownBoards = (): NamedBoard[] => [
  ...PRESET_NAMES.map((preset) => ({ name: presetName(preset), layout: preset })),
  ...listSavedBoards()
    .filter(({ hexes }) => !layoutProblem(hexes))
    .map(({ name, hexes }) => ({ name, layout: hexes })),
];

/** The fields fire `open-editor` with the editor's address. */
export function setUp(
  players: number,
  chosenOptions: ChosenOptions | undefined,
  choose: (chosenOptions: Options & ChosenOptions) => void,
): SetUp<Options> {
  const known = knownBoards();
  const drawing = [chosenOptions?.board, chosenOptions?.drawing].find(
    (each) => each && !known.some(({ layout }) => isSame(layout, each)),
  );
  const values = drawing ? [{ name: msg("This board"), layout: drawing }, ...known] : known;
  const board =
    chosenOptions?.board && maxPlayersOn(chosenOptions.board) >= players
      ? chosenOptions.board
      : presetFor(players);
  const hasGoal = players > 2;
  const options = { board, firstCapture: hasGoal && chosenOptions?.firstCapture === true };
  const boards = {
    group: "board",
    values,
    chosen: values.find(({ layout }) => isSame(layout, board)),
    choose: ({ layout }: NamedBoard) => choose({ ...options, drawing, board: layout }),
    isTaken: ({ layout }: NamedBoard) => maxPlayersOn(layout) < players,
  };
  const show = ({ name, layout }: NamedBoard): TemplateResult =>
    html`${thumbnail(layout)}<bdi class="clipped">${name}</bdi
      ><small class="soft">${msg(str`2–${maxPlayersOn(layout)} players`)}</small>`;
  const goals = {
    group: "goal",
    values: [false, true],
    chosen: options.firstCapture,
    choose: (firstCapture: boolean) => choose({ ...options, drawing, firstCapture }),
  };
  const address = typeof board === "string" ? EDITOR : `${EDITOR}?board=${encodeBoard(board)}`;
  const openEditor = ({ target }: Event): void => fire(target as Element, "open-editor", address);
  const draw = html`<button type="button" class="aside" @click=${openEditor}>
    ${icon(PencilRuler)}<u>${msg("Draw your own")}</u>
  </button>`;
  const goal = choices(goals, (first) => (first ? msg("First duel point") : msg("Most duel points")));
  const fields = html`${fieldGroup(msg("Board"), [choices(boards, show), location.pathname === EDITOR ? nothing : draw], "gallery")}
  ${hasGoal ? fieldGroup(msg("Who wins"), goal) : nothing}`;
  return { options, fields };
}

export function describeOptions({ board, firstCapture }: Options): TemplateResult {
  const name =
    typeof board === "string"
      ? { classic: msg("The Classic board."), grand: msg("The Grand board.") }[board]
      : msg(str`A drawn board of ${hexesOf(board).length} HEXes.`);
  return html`${thumbnail(board)}<span>${name} ${describeGoal(firstCapture)}</span>`;
}
