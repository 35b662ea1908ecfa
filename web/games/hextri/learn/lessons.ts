// The learner is Red. After its opening Blue only produces, on a HEX that is out of the way.
// A small phone shows the names of marked fields only, so other fields are named in brackets: see `LessonStep.say`.
import { msg } from "@lit/localize";
import { cellsWithin } from "../../../../engine/hex.ts";
import type { Field } from "../../../../engine/hextri/board.ts";
import { isBlocked, strengthOn } from "../../../../engine/hextri/fields.ts";
import type { Hex } from "../../../../engine/hextri/layouts.ts";
import { manaOn, sideOf, type HextriPosition } from "../../../../engine/hextri/position.ts";
import { LEARNER, type TriedMove, type Lesson } from "../../lesson.ts";
import { position, startPosition } from "./example-positions.ts";

type Goal = (tried: TriedMove<HextriPosition>) => boolean;

/** The middle of the classic board, which a phone can show large. H4 is its centre, between H3 and H5. */
const MIDDLE: readonly Hex[] = cellsWithin(1).map(({ q, r }) => ({
  q,
  r,
  value: q === 0 && r === 0 ? 3 : 2,
}));

const BLUE = 1;
const BLUE_PRODUCES = [{ move: "+H5" }];

const pieceComesTo =
  (...fields: Field[]): Goal =>
  ({ before, after }) => {
    const count = (at: HextriPosition): number =>
      sideOf(at, LEARNER).pieces.filter((field) => fields.includes(field)).length;
    return count(after) > count(before);
  };

const blueFalls: Goal = ({ after }) => after.fallen.includes(BLUE);

/** Only an attack that fails spends mana and moves nothing. */
const hasAttacked: Goal = ({ before, after }) =>
  JSON.stringify(before.sides) === JSON.stringify(after.sides) && manaOn(after, "H3") < manaOn(before, "H3");

const opening: Lesson<HextriPosition> = {
  id: "opening",
  title: () => msg("The opening"),
  position: startPosition("classic"),
  steps: [
    {
      say: () =>
        msg(
          "You are Red, out to fell Blue's leader. The board has hexagons (HEX) and triangles (TRI). Place your leader, the crown, on a HEX of value 2, such as H9.",
        ),
      spotlight: ["H9"],
      isMet: ({ after }) => after.opening === "two",
      miss: () =>
        msg(
          "That is an opening too, but a slower one. A HEX of value 2, such as H9, also brings a piece and 2 mana.",
        ),
      replies: [{ move: "L@H11" }, { move: "L@H9" }],
    },
  ],
  praise: () =>
    msg(
      "You also get a piece (the disc) and 2 mana (the grey stones). Blue has to open the same way. From now on a turn is one action.",
    ),
};

const mana: Lesson<HextriPosition> = {
  id: "mana",
  title: () => msg("Producing mana"),
  position: position(MIDDLE, ["H3", "H3"], ["H5", "H5"], {}),
  steps: [
    {
      say: () =>
        msg(
          "Mana pays for actions. A HEX where only you stand yields 1 for each piece, the leader too, up to the value at its top. Produce on H3.",
        ),
      spotlight: ["H3"],
      isMet: ({ after }) => manaOn(after, "H3") > 0,
      miss: () => msg("A step makes no mana. Stay on H3, and use the Produce button."),
      replies: BLUE_PRODUCES,
    },
    {
      say: () =>
        msg(
          "Now spend 1 mana on a new piece. Select the Reserve button, then a TRI at the rim of the board, such as T9.",
        ),
      spotlight: ["T9"],
      isMet: ({ before, after }) => sideOf(after, LEARNER).reserve < sideOf(before, LEARNER).reserve,
      miss: () => msg("That brought no new piece. Select Reserve first, and then T9."),
    },
  ],
  praise: () =>
    msg(
      "Mana never moves. A field where only you stand is your peaceful field, and its mana can pay for any action, however far away.",
    ),
};

const moving: Lesson<HextriPosition> = {
  id: "moving",
  title: () => msg("Moving"),
  position: position(MIDDLE, ["H3", "H3"], ["H5", "H5"], { H3: 2 }),
  steps: [
    {
      say: () =>
        msg(
          "A step costs 1 mana, from HEX to TRI or from TRI to HEX. Head for the centre: select your piece, not the crown, on your HEX [H3], and then T10 or T14.",
        ),
      spotlight: ["T10", "T14"],
      isMet: pieceComesTo("T10", "T14"),
      miss: () => msg("Not quite. Select the disc beside your crown [H3], and then T10 or T14."),
      replies: BLUE_PRODUCES,
    },
    {
      say: () => msg("Step on to H4, the richest HEX."),
      spotlight: ["H4"],
      isMet: pieceComesTo("H4"),
      miss: () => msg("Select your piece on the TRI, and then H4."),
    },
  ],
  praise: () =>
    msg("A TRI holds one piece, and a HEX any number. The figure on a disc says how many stand there."),
};

const blocking: Lesson<HextriPosition> = {
  id: "blocking",
  title: () => msg("Blocking"),
  position: position(MIDDLE, ["H3", "T10", "T14"], ["H5", "H4"], { H3: 3, H4: 5 }),
  steps: [
    {
      say: () =>
        msg(
          "Blue can spend the 5 mana on H4. Block it: step in with a piece from a TRI beside it [T10 or T14].",
        ),
      spotlight: ["H4"],
      isMet: ({ after }) => isBlocked(after, "H4"),
      miss: () =>
        msg("Blue can still use H4. Select one of your pieces beside it [T10 or T14], and then H4."),
      replies: BLUE_PRODUCES,
    },
    {
      say: () =>
        msg(
          "Now nobody can produce or spend on H4. But a side's last piece there is pinned, with a padlock, and cannot leave. Bring in your second piece.",
        ),
      spotlight: ["H4"],
      isMet: pieceComesTo("H4"),
      miss: () => msg("Your piece on H4 is still alone. Step in with the one on the TRI beside it."),
    },
  ],
  praise: () => msg("With two there, one of yours may leave. Blue's piece stays pinned."),
};

const battle: Lesson<HextriPosition> = {
  id: "battle",
  title: () => msg("Battle"),
  position: position(MIDDLE, ["H3", "H4", "T10"], ["H5", "H4", "H4"], { H3: 3 }),
  steps: [
    {
      say: () =>
        msg(
          "Attack is the mana that you stake, plus your pieces on the TRIs around. It must beat Blue's other pieces on the HEX, plus a die. Select your piece on H4, and attack with 3 mana.",
        ),
      spotlight: ["H4"],
      chance: 2,
      isMet: ({ before, after }) => strengthOn(after, BLUE, "H4") < strengthOn(before, BLUE, "H4"),
      miss: (tried) =>
        hasAttacked(tried)
          ? msg("The defence was 3, and the attack has to be greater. Stake 3 mana.")
          : msg("That was no attack. Select your piece on H4, and then the Attack button."),
    },
  ],
  praise: () => msg("4 against 3: Blue loses a piece. The die shows 0 to 3, and on a 0 both pieces fall."),
};

const crystal: Lesson<HextriPosition> = {
  id: "crystals",
  title: () => msg("Crystals"),
  position: position(MIDDLE, ["H3", "T10", "T14"], ["H5", "H5"], { H3: 9, H5: 2 }),
  steps: [
    {
      say: () =>
        msg("9 mana make a crystal. Break the one on H3, and each of your pieces may act in one turn."),
      spotlight: ["H3"],
      isMet: ({ after }) => after.crystal !== null,
      miss: () => msg("That was your whole turn. Use the Break crystal button first."),
    },
    {
      say: () => msg("The crystal pays. Step from T10 to H4."),
      spotlight: ["T10", "H4"],
      isMet: pieceComesTo("H4"),
      miss: () => msg("Select your piece on T10, and then H4."),
    },
    {
      say: () => msg("It is still your turn! Bring your other piece to H4."),
      spotlight: ["H4"],
      isMet: pieceComesTo("H4"),
      miss: () => msg("Select your piece on the TRI, and then H4."),
    },
  ],
  praise: () =>
    msg(
      "Two steps in one turn. When you end the turn, the mana that is left goes back to where the crystal lay [H3].",
    ),
};

const leader: Lesson<HextriPosition> = {
  id: "leader",
  title: () => msg("The leader"),
  position: position(MIDDLE, ["H3", "H3"], ["H4", "H5"], { H3: 4 }),
  steps: [
    {
      say: () =>
        msg(
          "Your leader takes one step for free, or two for 1 mana. Select the crown [H3], and take it straight to H4, where Blue's leader stands alone.",
        ),
      spotlight: ["H4"],
      isMet: ({ after }) => sideOf(after, LEARNER).leader === "H4",
      miss: () => msg("Select your leader [H3], and then H4 itself."),
      replies: BLUE_PRODUCES,
    },
    {
      say: () =>
        msg(
          "A leader adds 1 in battle, and can be attacked only when no piece of its side is with it. Select yours on H4, and attack with 3 mana.",
        ),
      spotlight: ["H4"],
      chance: 2,
      isMet: blueFalls,
      miss: (tried) =>
        hasAttacked(tried)
          ? msg("The defence was 3, and the attack has to be greater. Stake 3 mana.")
          : msg("That was no attack. Select your leader on H4, and then the Attack button."),
    },
  ],
  praise: () =>
    msg("Blue's leader falls, and its side with it. You gain a duel point, which wins a game of two."),
};

const encircling: Lesson<HextriPosition> = {
  id: "encircling",
  title: () => msg("Encircling"),
  position: position(MIDDLE, ["H3", "H6", "T7", "T10", "T11", "T14", "T15"], ["H4", "H4"], { H3: 1 }),
  steps: [
    {
      say: () =>
        msg(
          "A leader also falls when one opponent alone holds every field next to it. You have five of the six TRIs around Blue's [H4]. Close the ring: step from H6 to T18.",
        ),
      spotlight: ["H6", "T18"],
      isMet: blueFalls,
      miss: () => msg("The ring is still open on T18. Your piece on H6 can step there."),
    },
  ],
  praise: () =>
    msg(
      "No die needed! A leader on a TRI has at most three neighbours, so mind your own. You are ready to play the computer!",
    ),
};

export const LESSONS = [opening, mana, moving, blocking, battle, crystal, leader, encircling];
