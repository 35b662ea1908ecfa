import { LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";

@customElement("organiser-tools")
export class OrganiserTools extends LitElement {
  @property({ attribute: false }) championship!: object;
}
