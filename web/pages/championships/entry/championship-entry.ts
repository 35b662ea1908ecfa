import { LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";

@customElement("championship-entry")
export class ChampionshipEntry extends LitElement {
  @property({ attribute: false }) championship!: object;
}
