import { LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";

/** A moderator's actions on one player. It shows nothing to anyone else. */
@customElement("moderator-tools")
export class ModeratorTools extends LitElement {
  @property() player = "";
  @property() name = "";
}
