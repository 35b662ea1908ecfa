import { LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { FollowedChampionship } from "../../../data/championships/followed-championship.ts";

/** The games whose deadline has passed, for the organiser and deputies. It is hidden while there are none. */
@customElement("overdue-games")
export class OverdueGames extends LitElement {
  @property({ attribute: false }) championship!: FollowedChampionship;
}
