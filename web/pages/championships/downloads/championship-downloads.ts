import { LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";

/** The button that offers a championship's files. */
@customElement("championship-downloads")
export class ChampionshipDownloads extends LitElement {
  @property({ attribute: false }) championship: unknown;
}
