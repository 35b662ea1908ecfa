import { msg, str } from "@lit/localize";
import type { Level } from "../../../engine/bots/levels.ts";
import { itemAt } from "../../../engine/lists.ts";
import type { Act, MoveAct } from "../../../engine/record/acts.ts";
import { eventDataOf } from "../../../engine/record/log.ts";
import {
  lineTo,
  childrenOf,
  withoutSubtree,
  START,
  nodeAt,
  type TreeNode,
} from "../../../engine/record/tree.ts";
import { startDeviceGame } from "../../data/game-sources/device-log.ts";
import { guestIn, OWN_SLOT } from "../../data/storage/guests.ts";
import { setUsualLevel } from "../../data/storage/levels.ts";
import type { GameKit, StudyKit } from "../../games/kit.ts";
import { questionDialog, type Question } from "../../ui/dialog.ts";
import { navigate } from "../../ui/navigation.ts";
import { byChance, commentDialog, outcomeDialog, playOnDialog, type Dialog } from "./dialogs.ts";
import type { Study } from "./study.ts";

/** What can be done in a study, with the question that each may have to ask first. */
export class Actions {
  /** Whether each draw or roll is asked for. At first it is in a game that is being entered. */
  choosesChance: boolean;
  readonly #study: Study;
  readonly #kit: GameKit;
  readonly #studyKit: StudyKit;
  readonly #ask: (dialog: Dialog) => void;

  constructor(study: Study, kit: GameKit, studyKit: StudyKit, ask: (dialog: Dialog) => void) {
    this.#study = study;
    this.#kit = kit;
    this.#studyKit = studyKit;
    // What is asked is about the move that is shown now.
    this.#ask = (dialog) => {
      study.cursor.replay.pause();
      ask(dialog);
    };
    this.choosesChance =
      study.record.played === undefined && itemAt(study.cursor.game.steps, -1).position.toMove !== null;
  }

  /** A game that is being entered can be given its ending. */
  get canEnd(): boolean {
    const { record, cursor } = this.#study;
    const { id, position } = cursor.standing;
    return (
      record.played === undefined && position.toMove !== null && childrenOf(record.tree, id).length === 0
    );
  }

  /** Left to chance, a move that is in the tree has the outcome that it has there. */
  move(move: string): void {
    const { record, cursor } = this.#study;
    const outcomes = this.#outcomes(cursor.standing, move);
    const add = (chance: number): void => this.#study.add({ type: "moved", move, chance });
    const known = childrenOf(record.tree, cursor.standing.id).find(
      ({ act }) => act?.type === "moved" && act.move === move,
    );
    if (outcomes.length === 0) this.#study.add({ type: "moved", move });
    else if (this.choosesChance && outcomes.length > 1)
      this.#ask(outcomeDialog(this.#studyKit, outcomes, add));
    else if (known) cursor.goTo(known.id);
    else add(byChance(outcomes));
  }

  changeOutcome(act: MoveAct): void {
    const { record, cursor } = this.#study;
    const outcomes = this.#outcomes(nodeAt(record.tree, cursor.step.parent ?? START), act.move);
    this.#ask(
      outcomeDialog(this.#studyKit, outcomes, (chance) => this.#study.addInstead({ ...act, chance })),
    );
  }

  comment(): void {
    this.#ask(commentDialog(this.#study.cursor.step, (text) => this.#study.comment(text)));
  }

  delete(): void {
    const [{ tree }, { step }] = [this.#study.record, this.#study.cursor];
    const count = tree.length - withoutSubtree(tree, step.id).length;
    if (count === 1 && !step.comment) return this.#study.delete();
    this.#question(() => ({
      heading: msg("Delete from here?"),
      text: msg(str`This move goes, with all that follows it and any comments. Moves in all: ${count}.`),
      answers: [[msg("Delete"), () => this.#study.delete()]],
    }));
  }

  end(): void {
    const { record, cursor } = this.#study;
    const answer = (label: string, act: Act): Question["answers"][number] => [
      label,
      () => this.#study.add(act),
    ];
    const leavers = (): Question["answers"] =>
      record.rules.seatsInPlay(cursor.standing.position).flatMap((seat) => {
        const { name } = itemAt(record.seats, seat);
        return [
          answer(msg(str`${name} resigns`), { type: "resigned", seat }),
          answer(msg(str`${name} runs out of time`), { type: "timed-out", seat }),
        ];
      });
    this.#question(() => ({
      heading: msg("What happened next?"),
      text: msg("A game that is played out ends by itself."),
      answers: [...leavers(), answer(msg("A draw is agreed"), { type: "drawn" })],
    }));
  }

  playFromHere(): void {
    const { record, cursor } = this.#study;
    const start = (own: number, level: Level): void => {
      setUsualLevel(record.rules.game, level);
      const sitters = record.seats.map(({ colour }, seat) => ({
        colour,
        name: guestIn(OWN_SLOT)?.name ?? this.#kit.colourName(colour),
        bot: seat === own ? undefined : level,
      }));
      const path = startDeviceGame(
        record.rules,
        sitters,
        record.options,
        eventDataOf(record, lineTo(record.tree, cursor.standing.id)),
      );
      if (!path.ok) throw new Error(path.error.message);
      navigate(path.value);
    };
    this.#ask(playOnDialog(this.#kit, record, cursor.standing, start));
  }

  #outcomes({ position }: TreeNode, move: string): readonly number[] {
    const { rules } = this.#kit;
    return rules.outcomes(position, rules.parseMove(move));
  }

  #question(question: () => Question): void {
    this.#ask((closed) => questionDialog(question(), closed));
  }
}
