import { msg } from "@lit/localize";
import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { itemAt, range } from "../../../engine/lists.ts";
import { startOf } from "../../../engine/record/record.ts";
import { treeFrom } from "../../../engine/record/tree.ts";
import { refused, type Result } from "../../../engine/result.ts";
import { colouredField } from "../../components/colour-field.ts";
import type { Form } from "../../components/new-game/forms.ts";
import { NewGameDialog } from "../../components/new-game/new-game-dialog.ts";
import { localizedRefusal } from "../../components/refusals.ts";
import type { SeatedPlayer } from "../../data/game-sources/device-log.ts";
import type { Hands, GameKit, StudyKit } from "../../games/kit.ts";
import { newStudy } from "./study-storage.ts";

/** The form for a new game, used to enter one that was played on a real board. */
@customElement("entry-dialog")
export class EntryDialog extends NewGameDialog {
  @property({ attribute: false }) studyKits!: ReadonlyMap<GameKit, StudyKit>;
  @state() private dealt: Hands = [];
  @state() private first = 0;

  override willUpdate(changed?: PropertyValues): void {
    super.willUpdate();
    this.dealt = changed?.has("kit") ? [] : this.dealt.slice(0, this.seats.length);
    if (this.first >= this.seats.length) this.first = 0;
  }

  protected override get form(): Form {
    return {
      heading: msg("Enter a game"),
      text: msg("Set it up as it began. Then make each move on the board, and say what was drawn or rolled."),
      submitLabel: msg("Go to the board", {
        id: "on-to-the-board",
        desc: "Ends a form. The other one is a shortcut.",
      }),
      fields: ["seats", "options"],
    };
  }

  protected override lastFields(): TemplateResult {
    const colours = this.seats.map(({ colour }) => colour);
    const first = {
      group: "first",
      values: range(colours.length),
      chosen: this.first,
      choose: (seat: number) => (this.first = seat),
    };
    return html`${colouredField(this.kit, msg("Who moved first"), first, (seat) => itemAt(colours, seat))}
    ${this.studyKits.get(this.kit)?.handFields?.(colours, this.#hands, (hands) => (this.dealt = hands))}`;
  }

  protected override startOnDevice(players: readonly SeatedPlayer[], chosenOptions: unknown): Result<string> {
    const { rules } = this.kit;
    const [studyKit, hands, first] = [this.studyKits.get(this.kit), this.#hands, this.first];
    const deal = studyKit?.dealFor(hands, first) ?? [];
    if (typeof deal === "string")
      return refused(localizedRefusal(() => String(studyKit?.dealFor(hands, first))));
    const options = rules.readOptions(chosenOptions, players.length);
    if (!options.ok) return options;
    const seats = players.map(({ colour, name }) => ({ colour, name }));
    const record = { rules, seats, options: options.value, deal, tags: [] };
    return newStudy({ ...record, tree: treeFrom(startOf(record)) });
  }

  get #hands(): Hands {
    return this.seats.map((_, seat) => this.dealt[seat] ?? []);
  }
}
