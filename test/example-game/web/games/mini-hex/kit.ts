import { html } from "lit";
import type { MiniHexPosition } from "../../../engine/mini-hex/rules.ts";
import type { GameKit, SampleGame, StudyKit } from "../kit.ts";
import type { Lesson } from "../lesson.ts";
import { display } from "./display.ts";
import "./mini-hex-board.ts";

const GOAL = "Black joins top to bottom with a chain of stones, and White joins left to right.";

const lesson: Lesson<MiniHexPosition> = {
  id: "join",
  title: () => "Join your sides",
  position: {
    game: "mini-hex",
    toMove: 0,
    winner: null,
    colours: ["black", "white"],
    stones: [1, 0, null, 1, 0, null, null, null, null],
  },
  steps: [
    {
      say: () => "Finish your chain on b3.",
      spotlight: ["b3"],
      isMet: ({ after }) => after.winner === 0,
      miss: () => "That stone does not join your chain to the bottom row.",
    },
  ],
  praise: () => "That wins the game.",
};

/** Nothing is drawn or rolled after a move, so the study never asks for an outcome. */
const studyKit: StudyKit = {
  chanceTexts: () => ({ question: "Who starts?", choose: "Choose draws", another: "Another draw" }),
  outcomeArt: (outcome) => html`${outcome}`,
  outcomeName: String,
  describeLuck: String,
  dealFor: (_hands, first) => [first],
};

export const kit: GameKit<MiniHexPosition, object> = {
  ...display,
  board: (view) => html`<mini-hex-board .view=${view}></mini-hex-board>`,
  task: (_position, toThePlayer) => (toThePlayer ? "Place a stone" : "Places a stone"),

  goal: () => GOAL,
  facts: () => "2 players · 1 minute",
  paint: (colour) => colour,
  describeMove: ({ event }) => html`${event.move}`,
  explainRule: (code) => (code === "cell-taken" ? "That cell is taken." : undefined),
  explainScore: ({ winner }, seat) => (seat === winner ? "Won" : ""),
  explainEnd: () => undefined,

  rulesPage: async () =>
    html`<h1>${display.title()}</h1>
      <p>Take turns to place a stone on an empty cell. ${GOAL}</p>`,
  lessons: async () => [lesson],
  studyKit: async () => studyKit,
  sampleGame: async () => (await import("./sample-game.json")).default as SampleGame,
};
