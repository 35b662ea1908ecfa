import { msg } from "@lit/localize";
import { Task } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { recoveryPath, type Account } from "../../../engine/protocol/players.ts";
import type { Result } from "../../../engine/result.ts";
import { renderResult } from "../../components/loading.ts";
import { PageElement, pageSheets } from "../../components/page-frame/page-element.ts";
import { typedName } from "../../components/players/guest-fields.ts";
import { errorMessage } from "../../components/refusals.ts";
import { me } from "../../data/me.ts";
import { playerPath } from "../../data/paths.ts";
import { site } from "../../data/site.ts";
import { button, linkButton, submitButton } from "../../ui/button.ts";
import { linkField } from "../../ui/fields.ts";
import { buttonRow, empty, panel } from "../../ui/list.ts";
import styles from "./account-page.css?inline";
import { earlierPlayers } from "./earlier-players.ts";
import { qrCode } from "./qr-code.ts";

type Part = "name" | "recovery" | "erase";

/** The little that a player can manage: their name, their recovery link, and being forgotten. */
@customElement("account-page")
export class AccountPage extends PageElement {
  static override styles = pageSheets(styles);

  /** The site keeps only its hash, so it can be shown only just after it was made. */
  @state() private link: string | undefined;
  /** What came of the last thing that was done. */
  @state() private outcome:
    | { readonly part: Part; readonly result: Result<unknown>; readonly done?: () => string }
    | undefined;

  readonly #account = new Task(this, { args: () => [], task: () => me.guest && me.request("GET", "me") });

  protected override readonly isNarrow = true;
  protected readonly heading = (): string => msg("Your account");

  protected content(): unknown {
    const noAccount = msg(
      "There is nothing to sign up for: you become a player with your first game. If you have played on another device, open your recovery link here.",
    );
    return [
      this.headingRow(me.account && linkButton(msg("Your profile"), playerPath(me.account.player.id))),
      me.guest ? renderResult(this.#account, (first) => this.#parts(me.account ?? first)) : empty(noAccount),
      earlierPlayers((question) => (this.question = question)),
    ];
  }

  #parts({ player, hasRecoveryLink }: Account): TemplateResult[] {
    const nameForm = html`<form class="line" @submit=${this.#rename}>
      <input
        type="text"
        name="name"
        dir="auto"
        autocomplete="nickname"
        aria-label=${msg("Your name")}
        .value=${player.name}
      />
      ${submitButton(msg("Save"))}
    </form>`;
    const part = (name: Part, heading: string, about: string, controls: unknown): TemplateResult =>
      panel(heading, [html`<p class="soft">${about}</p>`, controls, this.#outcomeOf(name)]);
    const aboutRecovery = msg(
      "It brings you, with your games and ratings, to another device. Whoever has it can play as you, so keep it like a password.",
    );
    const aboutErasing = msg(
      "Your name and all that you have written in chats are deleted. Your games stay, under “Anonymous”.",
    );
    const erase = button(msg("Erase my name and chat"), this.#askToErase);
    return [
      part("name", msg("Name"), msg("A new name shows in all your games, past ones too."), nameForm),
      part("recovery", msg("Recovery link"), aboutRecovery, this.#recovery(hasRecoveryLink)),
      part("erase", msg("Erase"), aboutErasing, buttonRow(erase)),
    ];
  }

  #recovery(hasLink: boolean): TemplateResult {
    const signOut = button(msg("Sign out other devices"), this.#askToSignOut);
    if (!hasLink)
      return buttonRow(button(msg("Make a recovery link"), this.#makeLink, { classes: "primary" }), signOut);
    const askTo = (label: () => string, act: () => unknown): TemplateResult =>
      button(label(), () => {
        this.question = () => ({
          heading: `${label()}?`,
          text: msg("The link that you have now stops working."),
          answers: [[label(), act]],
        });
      });
    const shown = this.link && [
      qrCode(this.link, msg("The recovery link as a QR code")),
      linkField(msg("Scan it or save it now: it is shown only this once"), this.link),
    ];
    const replace = askTo(() => msg("Make a new link"), this.#makeLink);
    const revoke = askTo(() => msg("Revoke the link"), this.#revokeLink);
    return html`${shown ?? html`<p>${msg("You have a link. A new one takes its place.")}</p>`}
    ${buttonRow(replace, revoke, signOut)}`;
  }

  #outcomeOf(part: Part): TemplateResult {
    const outcome = this.outcome?.part === part ? this.outcome : undefined;
    return html`<p role="status">${outcome?.result.ok ? outcome.done?.() : nothing}</p>
      ${errorMessage(outcome?.result.ok === false ? outcome.result.error : undefined)}`;
  }

  async #request(part: Part, method: string, path: string, done: () => string, body?: object): Promise<void> {
    const result = await me.request(method, path, body);
    if (result.ok && !result.value.hasRecoveryLink) this.link = undefined;
    this.outcome = { part, result, done };
  }

  async #rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = typedName(event.target as HTMLFormElement, "name", "");
    if (name.ok) await this.#request("name", "PUT", "me/name", () => msg("Saved."), { name: name.value });
    else this.outcome = { part: "name", result: name };
  }

  readonly #makeLink = async (): Promise<void> => {
    const result = await site.call<{ code: string }>("POST", "me/recovery", me.guest?.token);
    this.outcome = { part: "recovery", result };
    if (result.ok) this.link = site.origin + recoveryPath(result.value.code);
    await me.request("GET", "me");
  };

  readonly #revokeLink = (): unknown =>
    this.#request("recovery", "DELETE", "me/recovery", () => msg("The link no longer works."));

  #askToSignOut(): void {
    const act = (): unknown =>
      this.#request("recovery", "DELETE", "me/devices", () => msg("Only this browser is you now."));
    this.question = () => ({
      heading: msg("Sign out other devices?"),
      text: msg("From now on only this browser can play as you. Your recovery link stops working too."),
      answers: [[msg("Sign them out"), act]],
    });
  }

  #askToErase(): void {
    const act = (): unknown =>
      this.#request("erase", "POST", "me/erase", () => msg("Your name and chat are erased."));
    this.question = () => ({
      heading: msg("Erase your name and chat?"),
      text: msg("The chat cannot be brought back. If you take a name again, your old games show it too."),
      answers: [[msg("Erase"), act]],
    });
  }
}
