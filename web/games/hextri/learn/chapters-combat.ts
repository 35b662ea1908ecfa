// The chapters on battles and crystal turns, and on how leaders fall and games end.
import { msg } from "@lit/localize";
import { linkable, list, ruling, subheading } from "../../rulebook/parts.ts";
import { chapter, type Chapter } from "../../rulebook/rulebook.ts";
import { ruleWithDiagram, withDiagram } from "./diagrams.ts";

export const combat = (): Chapter[] => [
  chapter(
    "battle",
    msg("Battle"),
    linkable(
      "attack",
      msg(
        "A piece or leader of yours attacks another side on the same HEX, with a stake of 1, 2 or 3 mana. An ordinary piece defends if there is one, so a leader's escort has to be removed first.",
      ),
    ),
    withDiagram(
      "battle",
      msg(
        "Red stakes 3 and has 2 on the TRIs around: 5. Besides the defender Blue has a piece and its leader there: 2, plus the die. On a 1 or a 2 Blue loses a piece, on a 3 it holds, and on a 0 each side loses one.",
      ),
      list(
        msg(
          "Attack is the stake, plus your pieces on the six TRIs around the HEX, plus 1 if your leader attacks.",
        ),
        msg(
          "Defence is the defending side's other pieces on the HEX, plus the die, plus 1 if its leader defends.",
        ),
        msg("A leader that only stands by counts as one piece."),
        msg("If attack is greater than defence, the defender is removed. If not, nothing happens."),
        msg("On a 0 the defender sacrifices itself and takes the attacker with it, whatever the sums."),
        msg("The stake is gone either way. Each removed piece leaves 1 mana on the HEX."),
        ruling(msg("The die's four faces are 0 to 3, all equally likely. On a 0 the defender falls first.")),
      ),
    ),
  ),
  chapter(
    "crystals",
    msg("The crystal turn"),
    ruleWithDiagram(
      "break-a-crystal",
      "crystal",
      msg(
        "Red has broken a crystal and stepped with two pieces, which have a tick. The leader and one piece can still act.",
      ),
      msg(
        "To break a crystal, take 9 mana off a peaceful HEX of yours. In that turn each of your pieces may act once: step, enter, move as the leader or attack, at the usual prices. A piece that enters has acted.",
      ),
      msg("When the turn ends, what is left of the 9 goes back to that HEX."),
    ),
    linkable(
      "only-the-crystal",
      ruling(
        msg(
          "Only those 9 pay. Nothing is produced and no second crystal is broken. You see each result before you choose the next action.",
        ),
      ),
    ),
    linkable(
      "crystal-turn-ends",
      ruling(
        msg(
          "A crystal can be broken only if an action can follow, and you may end the crystal turn only after one. It ends by itself when no action is left, your leader falls or the game is over.",
        ),
      ),
    ),
  ),
  chapter(
    "falls",
    msg("A leader falls"),
    msg(
      "A leader falls when it is removed in battle or encircled. The side that felled it gains a duel point.",
    ),
    ruling(
      msg(
        "When a 0 removes an attacking leader, the defending side gains the point, even if it has just fallen itself.",
      ),
    ),
    withDiagram(
      "nearlyEncircled",
      msg("Red holds five of the six TRIs around Blue's leader, which therefore has a warning sign."),
      subheading(msg("Encircling")),
      ruling(
        msg(
          "A leader is encircled when every field next to it is a peaceful field of one and the same opponent. On a HEX, that takes all six TRIs around it.",
        ),
      ),
      msg("An escort does not help."),
    ),
    withDiagram(
      "cornered",
      msg("Blue's leader is on a TRI. Red holds two of its three HEXes, and is one step from the third."),
      ruling(msg("On a TRI it takes only the one, two or three HEXes beside it.")),
      ruling(
        msg(
          "Encircling is checked after every move, in a crystal turn too: in seat order, the mover's own leader last, and again after each fall, until the game is decided.",
        ),
      ),
    ),
    withDiagram(
      "encircled",
      msg("Red's leader has closed the ring. Blue's leader and piece have become 2 mana."),
      subheading(msg("The side turns to mana")),
      msg(
        "All the fallen side's pieces leave the board, the leader too, each leaving 1 mana where it stood. Its reserve is gone and leaves nothing.",
      ),
    ),
  ),
  chapter(
    "end",
    msg("The end of the game"),
    msg(
      "The game ends when at most one side has not fallen, or when one has more duel points than any other could still reach. A fallen side keeps its points, and a battle is always fought out first.",
    ),
    msg(
      "Most points win. Among equals, the leader that stayed longest wins: when two leaders remove each other, that is the attacker.",
    ),
    list(
      ruling(msg("Living sides with equal points share the place.")),
      ruling(msg("A game can be set up so that the first duel point wins.")),
      ruling(
        msg(
          "A side with no action is skipped. If nobody has one, the game ends, and the side that moved last loses a tie.",
        ),
      ),
      ruling(
        msg(
          "The game also ends when no piece has come onto the board or fallen for a long time: 100 moves with two sides left, 150 with three, and so on.",
        ),
      ),
      ruling(
        msg(
          "A side that resigns or runs out of time turns to mana, gives nobody a point, and is ranked below all who stayed.",
        ),
      ),
    ),
  ),
];
