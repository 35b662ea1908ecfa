import { msg } from "@lit/localize";
import { itemAt } from "../../../engine/lists.ts";
import type { Difficulty, Tactic } from "../../../engine/tactics/tactic.ts";
import type { GameKit, StudyKit } from "../../games/kit.ts";

export const difficultyName = (difficulty: Difficulty): string =>
  ({ easy: msg("Easy"), medium: msg("Medium"), hard: msg("Hard") })[difficulty];

export const tacticThemeName = (studyKit: StudyKit, theme: string): string =>
  ({ defence: msg("Defence"), endgame: msg("Endgame") })[theme] ?? studyKit.themeName?.(theme) ?? theme;

/** The themes give the answer away, so this is for a tactic that has been solved. */
export const describeLabels = (studyKit: StudyKit, { difficulty, themes }: Tactic): string =>
  `(${[difficultyName(difficulty), ...themes.map((theme) => tacticThemeName(studyKit, theme))].join(" · ")})`;

export const taskOf = ({ solution }: Tactic): string =>
  solution.length > 1 ? msg("Find the best turn. It takes more than one move.") : msg("Find the best move.");

/** The sides of a tactic are named by their colours. */
export const seatsOf = (
  { rules, colourName }: GameKit,
  { start }: Tactic,
): { name: string; colour: string }[] =>
  rules.scores(start).map((_, seat) => {
    const colour = itemAt(rules.colours, seat);
    return { colour, name: colourName(colour) };
  });
