// The chapters on the board, mana, the opening and the peaceful actions.
import { msg } from "@lit/localize";
import { linkable, list, ruling, subheading } from "../../rulebook/parts.ts";
import { chapter, type Chapter } from "../../rulebook/rulebook.ts";
import { ruleWithDiagram } from "./diagrams.ts";

export const basics = (): Chapter[] => [
  chapter(
    "fields",
    msg("Fields and pieces"),
    ruleWithDiagram(
      "hex-and-tri",
      "fields",
      msg(
        "Red's leader and two pieces share a HEX with 3 mana. Blue's leader has 11: a crystal and 2 more. Each side also has a piece on a TRI.",
      ),
      msg(
        "The board is made of hexagons (HEXes) with a triangle (TRI) on each side. A HEX neighbours only its six TRIs, and a TRI only the HEXes that it touches. A rim TRI touches just one.",
      ),
      msg(
        "A HEX holds any number of pieces, and a TRI holds one. Only on a HEX can you produce, attack or break a crystal. The number at its top is its value.",
      ),
    ),
    msg(
      "You have a leader, shown as a crown, and eight ordinary pieces, which wait in your reserve until you enter them. On a HEX, one token with a number stands for all your ordinary pieces there.",
    ),
    ruling(msg("A removed piece never returns.")),
  ),
  chapter(
    "mana",
    msg("Mana and blocking"),
    linkable(
      "paying",
      msg(
        "Mana is the grey stones. It pays for almost everything, belongs to nobody and never travels. Every 9 on a HEX show as a crystal.",
      ),
      msg(
        "A HEX or TRI where only your pieces stand is your peaceful field, and takes your colour. You can spend its mana on any of your pieces, however far away. An action is paid in advance, all from one field.",
      ),
      ruling(msg("A crystal can pay for a single action too, and the change stays.")),
    ),
    ruleWithDiagram(
      "blocked",
      "blocked",
      msg(
        "The left HEX is Red's peaceful field. The right one is blocked: Red's one piece there is pinned, and one of Blue's two may leave.",
      ),
      msg(
        "A HEX with several sides on it is blocked, and hatched. Nobody can produce there or spend its mana. A side's last piece there is pinned, shown by a padlock, and cannot leave.",
      ),
      ruling(msg("A lone leader is pinned like any piece.")),
    ),
  ),
  chapter(
    "opening",
    msg("The opening"),
    ruleWithDiagram(
      "three-openings",
      "opening",
      msg("The classic board, with its six HEXes of value 2 lit. They form a ring around the centre."),
      msg(
        "Your first move puts your leader on the board. The first player picks one of three openings, and everyone else uses the same:",
      ),
      list(
        msg("The leader on a free rim TRI."),
        msg("The leader and 1 mana on a free HEX of value 1."),
        msg("The leader, a piece and 2 mana on a free HEX of value 2."),
      ),
      msg("Turns go round the table, anticlockwise."),
      ruling(msg("The first player is drawn by lot.")),
      msg("In a championship's pairing of several games, the players take turns to start instead."),
    ),
    linkable(
      "limits-on-openings",
      ruling(
        msg(
          "An opening can be picked only if the board has room for every side to follow it. No two leaders open on TRIs of the same HEX, since one step would then encircle one of them.",
        ),
      ),
    ),
  ),
  chapter(
    "turn",
    msg("A turn is one action"),
    msg("Produce, step, enter, move the leader, attack, or break a crystal."),
    ruleWithDiagram(
      "produce",
      "produce",
      msg("The leader and two pieces on a HEX of value 2 have produced 2."),
      subheading(msg("Produce: free")),
      msg(
        "Add mana to one of your peaceful HEXes: as much as you have pieces there, the leader included, but at most its value.",
      ),
    ),
    ruleWithDiagram(
      "step",
      "step",
      msg("The piece on the middle TRI can step to any of the three HEXes."),
      subheading(msg("Step: 1 mana")),
      msg(
        "Move an ordinary piece of yours from a HEX to an empty TRI on its side, or from a TRI to any HEX that it touches.",
      ),
    ),
    ruleWithDiagram(
      "enter",
      "enter",
      msg("Every rim TRI is lit. The two that lie between the HEXes are not."),
      subheading(msg("Enter: 1 mana")),
      msg("Put a piece from your reserve, while it has one, on any empty rim TRI."),
    ),
    ruleWithDiagram(
      "move-the-leader",
      "leader",
      msg("The leader reaches the six TRIs around it for free, and the next HEXes for 1 mana."),
      subheading(msg("Move the leader: free, or 1 mana")),
      msg("The leader takes one step for nothing, or two for 1 mana."),
      ruling(
        msg(
          "This takes your turn. Each step must be legal by itself, so a leader that comes alone to an enemy's HEX is pinned there. The two steps may not end where they began.",
        ),
      ),
    ),
  ),
];
