import { localized, msg, str } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ShieldAlert, ShieldCheck } from "lucide";
import { memoize } from "../../../engine/memoize.ts";
import { fairnessOf, type Fairness, type CheckedOutcome } from "../../../engine/record/fairness.ts";
import type { GameRecord, LaterSecret, Proof } from "../../../engine/record/record.ts";
import { dialog } from "../../ui/dialog.ts";
import { icon } from "../../ui/icon.ts";
import { listOf } from "../../ui/locale.ts";
import { sheets } from "../../ui/styles/sheets.ts";
import type { GameView } from "../game-view.ts";
import { recordOfView } from "../records/game-record.ts";
import styles from "./fair-draws.css?inline";

const checkFairness = memoize(fairnessOf);

function describeFairness({ isCommitted, altered, outcomes }: Fairness): string {
  if (!isCommitted) return msg("Not fair: the secret is not the one that the game began with.");
  if (!altered) return msg(str`Fair: every draw and roll checks out (${outcomes.length} in all).`);
  return altered.move === 0
    ? msg("Not fair: the start is not what the secret gives.")
    : msg(
        str`Not fair: move ${altered.move} has ${altered.recorded} where the secret gives ${altered.computed}.`,
      );
}

const row = ({ n, move, count, recorded, computed }: CheckedOutcome): TemplateResult =>
  html`<tr class=${recorded === computed ? nothing : "wrong"}>
    <td>${n}</td>
    <td>${move === 0 ? msg("The start") : move}</td>
    <td>${count}</td>
    <td>${recorded}</td>
    <td>${computed} ${recorded === computed ? "✓" : "✗"}</td>
  </tr>`;

const code = (text: string | undefined): TemplateResult => html`<code><bdi>${text}</bdi></code>`;

const restoreStep = ({ from, commitment, secret }: LaterSecret): TemplateResult =>
  html`<li>
    ${msg(str`The game was restored from a backup, and got a new secret for the draws and rolls from number ${from} on. The players' ids were known by then. These are its hash and the secret:`)}${code(commitment)}${code(secret)}
  </li>`;

function explanation(
  { commitment, joinIds, skipped, secret, laterSecrets = [] }: Proof,
  fairness: Fairness,
): TemplateResult {
  const ids = joinIds.flatMap((id) => (id === undefined ? [] : code(id)));
  const columns = [msg("Number"), msg("Move"), msg("One of"), msg("In the game"), msg("From the secret")];
  return html`<ol>
      <li>
        ${msg("Before anyone sat down, a random secret was made, and its SHA-256 hash was published:")}${code(commitment)}
      </li>
      <li>
        ${msg("Then each person's browser added a random id, which nobody could have known before:")}${ids}
      </li>
      <li>
        ${msg("Each draw and roll came from HMAC-SHA-256 of the secret, over its number and those ids. When the game was over, the secret was published:")}${code(secret)}
      </li>
      ${laterSecrets.map(restoreStep)}
      <li>
        ${msg("This page has just hashed the secret and worked out every one of them again.")}
        <b>${describeFairness(fairness)}</b>
      </li>
    </ol>
    ${skipped.length > 0 ? html`<p>${msg(str`These numbers were taken back with their moves, and are not checked: ${listOf(skipped.map(String))}.`)}</p>` : nothing}
    <p class="soft">
      ${msg("This shows that nobody changed the draws once the players had joined. It cannot show that whoever kept the secret did not look at it. A record from someone else proves as much only if its hash is the one that the game published.")}
    </p>
    <details>
      <summary>${msg("Every draw and roll")}</summary>
      <table>
        <tr>
          ${columns.map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
        ${fairness.outcomes.map(row)}
      </table>
    </details>`;
}

/** Says whether a record's draws and rolls follow from its secret. If they do not, it has the attribute `unfair`. */
@customElement("fair-draws")
@localized()
export class FairDraws extends LitElement {
  static override styles = sheets(styles);

  @property({ attribute: false }) record!: GameRecord;
  @state() private isExplaining = false;

  override willUpdate(): void {
    this.toggleAttribute("unfair", checkFairness(this.record)?.isFair === false);
  }

  override render(): unknown {
    const [{ proof }, fairness] = [this.record, checkFairness(this.record)];
    if (!proof || !fairness) return nothing;
    const closed = (): unknown => (this.isExplaining = false);
    return html`<button
        class="line ${fairness.isFair ? "soft" : "problem"}"
        @click=${() => (this.isExplaining = true)}
      >
        ${icon(fairness.isFair ? ShieldCheck : ShieldAlert)}
        <span>${describeFairness(fairness)} <u>${msg("How?")}</u></span>
      </button>
      ${this.isExplaining ? dialog({ heading: msg("How the draws are checked"), closed }, explanation(proof, fairness)) : nothing}`;
  }
}

export const fairDrawsOf = (game: GameView): TemplateResult =>
  html`<fair-draws .record=${recordOfView(game)}></fair-draws>`;
