import { localized, msg } from "@lit/localize";
import { html, LitElement, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Bot, Users } from "lucide";
import type { Refusal } from "../../../../engine/result.ts";
import { playComputerAtOnce } from "../../../components/new-game/computer-game.ts";
import { errorMessage } from "../../../components/refusals.ts";
import { pathOf } from "../../../data/paths.ts";
import type { GameKit } from "../../../games/kit.ts";
import { button, linkButton } from "../../../ui/button.ts";
import { navigate } from "../../../ui/navigation.ts";
import { sheets } from "../../../ui/styles/sheets.ts";

/** What a player can do while their offer waits in the lobby. The game against the computer has no clock. */
@customElement("meanwhile-buttons")
@localized()
export class MeanwhileButtons extends LitElement {
  static override styles = sheets(
    ":host { display: flex; flex-wrap: wrap; gap: var(--space-2); } .button { flex: auto; }",
  );

  @property({ attribute: false }) kit!: GameKit;
  @state() private busy = false;
  @state() private refusal: Refusal | undefined;

  override render(): TemplateResult {
    const style = { icon: Bot, classes: "primary", disabled: this.busy };
    return html`${button(msg("Play the computer meanwhile"), () => this.#playComputer(), style)}
    ${linkButton(msg("Go to the lobby"), pathOf("lobby"), { icon: Users })} ${errorMessage(this.refusal)}`;
  }

  async #playComputer(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const path = await playComputerAtOnce(this.kit);
    this.busy = false;
    if (!path.ok) this.refusal = path.error;
    // If the offer has been taken meanwhile, this element has gone and its game comes first.
    else if (this.isConnected) navigate(path.value);
  }
}
