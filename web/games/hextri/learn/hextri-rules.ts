import { localized, msg } from "@lit/localize";
import { css } from "lit";
import { customElement } from "lit/decorators.js";
import { RuleBook, type Book } from "../../rulebook/rulebook.ts";
import { boards, notation, playingHere } from "./chapters-reference.ts";
import { battle, crystals, end, falls } from "./chapters-combat.ts";
import { fields, mana, opening, turn } from "./chapters-basics.ts";
import { RULE_IDS } from "./rule-ids.ts";

const CHAPTERS = [fields, mana, opening, turn, battle, crystals, falls, end, boards, notation, playingHere];

@customElement("hextri-rules")
@localized()
export class HextriRules extends RuleBook {
  static override styles = [
    RuleBook.styles,
    css`
      .diagram {
        height: 230px;
        padding: var(--space-2);
      }
    `,
  ];

  protected override book(): Book {
    return {
      game: "hextri",
      title: msg("How to play HEX-TRI Duels"),
      summary: msg(
        "Produce mana, spend it to move and to fight, and fell the other leaders. Each is worth a duel point, and most points win.",
      ),
      chapters: CHAPTERS.map((chapter) => chapter()),
      ruleBehind: RULE_IDS,
    };
  }
}
