import { css, html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { me } from "../../data/me.ts";

/**
 * A moderator's actions on one player, for that player's profile. Anyone else sees nothing, and loads no more code.
 * Fires `moderated` after an action.
 */
@customElement("moderator-tools")
export class ModeratorTools extends LitElement {
  static override styles = css`
    :host {
      display: contents;
    }
  `;

  @property() player = "";
  @property() name = "";

  constructor() {
    super();
    this.addController(me.changes.controller(this));
  }

  override render(): unknown {
    if (!me.account?.moderator || me.account.player.id === this.player) return nothing;
    // The element stays empty until its code has arrived.
    import("./player-moderation.ts").catch(() => {});
    return keyed(
      this.player,
      html`<player-moderation player=${this.player} profileName=${this.name}></player-moderation>`,
    );
  }
}
