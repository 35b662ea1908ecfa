import { msg, str } from "@lit/localize";
import { html } from "lit";
import type { StudyKit } from "../kit.ts";

export const studyKit: StudyKit = {
  chanceTexts: () => ({
    question: msg("What does the die show?"),
    choose: msg("Choose rolls"),
    another: msg("Another roll"),
  }),
  outcomeArt: (roll) => html`<b class="face">${roll}</b>`,
  outcomeName: (roll) => msg(str`A roll of ${roll}`),
  describeLuck: (roll) => msg(str`A roll of ${roll}`),
  dealFor: (_hands, first) => [first],
};
