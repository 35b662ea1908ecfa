// The chapters on the boards, the notation and the controls.
import { msg } from "@lit/localize";
import { html } from "lit";
import { editorPath } from "../../../data/paths.ts";
import { examples, linkable, list, paragraphs, ruling } from "../../rulebook/parts.ts";
import { chapter, type Chapter } from "../../rulebook/rulebook.ts";
import { ruleWithDiagram } from "./diagrams.ts";

export const reference = (): Chapter[] => [
  chapter(
    "boards",
    msg("The boards"),
    ruling(
      msg(
        "The boards, their values and the number of players are ours, since the published rules give no board.",
      ),
    ),
    list(
      msg("The classic board, for 2 to 4, has 19 HEXes, of value 3, 2 and 1 from the centre outwards."),
      msg("The grand board, for 2 to 6, has 37, of value 4, 3, 2 and 1."),
      msg(
        "A board of your own has 7 to 61 connected HEXes of value 1 to 4. It needs a HEX with a rim TRI for each player.",
      ),
    ),
    paragraphs(html`<a class="in-text" href=${editorPath("hextri")}>${msg("Draw your own board")}</a>`),
  ),
  chapter(
    "notation",
    msg("Writing a move"),
    ruleWithDiagram(
      "field-names",
      "names",
      msg("On this small board H1 and H2 lie side by side above H3, and T7 is between all three."),
      msg(
        "HEXes are named H1, H2 and so on, and TRIs T1, T2 and so on, each from top to bottom and from left to right. The classic board has H1 to H19 and T1 to T54. Select a field to see its name.",
      ),
    ),
    linkable(
      "writing-a-move",
      msg(
        "L marks the leader, and the letters a to f are the sides in seat order. A move that costs mana ends in a slash and the field that pays. A free move has no such ending, and neither has any move of a crystal turn.",
      ),
      examples(
        ["L@H5", msg("Open on H5")],
        ["+H5", msg("Produce on H5")],
        ["H5-T19/H5", msg("Step from H5 to T19, paid from H5")],
        ["@T1/H5", msg("Enter a piece on T1")],
        ["LH5-T19", msg("The leader takes one step")],
        ["LH5-T19-H10/H5", msg("The leader takes two")],
        ["H10xb3/H5", msg("A piece on H10 attacks the second side with 3 mana")],
        ["LH10xb3/H5", msg("The leader does so")],
        ["H10xb3/H5=2", msg("In a record: the die showed 2")],
        ["*H5", msg("Break a crystal on H5")],
        ["end", msg("End the crystal turn")],
      ),
    ),
  ),
  chapter(
    "playing-here",
    msg("Playing here"),
    list(
      msg(
        "Select a piece or your reserve: the fields that it can reach light up, each with its price. Select one of them, or drag the piece there.",
      ),
      msg(
        "The field that will pay is marked on the board. If another could, its button under the board changes it.",
      ),
      msg(
        "To attack, select your piece on a hatched HEX and then the other side's. A panel shows the sums and the chances before you decide.",
      ),
      msg("A warning sign marks a leader that could be attacked or encircled in an opponent's next turn."),
      msg("Everything can be done with the keyboard too. The question mark lists the keys."),
    ),
  ),
];
