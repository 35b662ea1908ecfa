import { localized, msg } from "@lit/localize";
import { customElement } from "lit/decorators.js";
import { RuleBook, type Book } from "../../rulebook/rulebook.ts";
import { notation, playingHere, solitaire, tournaments } from "./appendices.ts";
import { endgame, laying, restrictions, scoring, start, turn } from "./play.ts";
import { RULE_BEHIND } from "./rule-behind.ts";

const CHAPTERS = [
  start,
  laying,
  turn,
  restrictions,
  endgame,
  scoring,
  tournaments,
  solitaire,
  notation,
  playingHere,
];

@customElement("tantrix-rules")
@localized()
export class TantrixRules extends RuleBook {
  protected override book(): Book {
    return {
      game: "tantrix",
      title: msg("How to play Tantrix"),
      summary: msg(
        "Each player has a colour, and lays tiles to make a long line of it. A closed loop counts double, and the best line or loop wins.",
      ),
      chapters: CHAPTERS.map((chapter) => chapter()),
      ruleBehind: RULE_BEHIND,
    };
  }
}
