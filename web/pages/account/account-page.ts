import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { recoveryPath, type Account } from "../../../engine/protocol/players.ts";
import type { Result } from "../../../engine/result.ts";
import { renderResult } from "../../components/loading.ts";
import { typedName } from "../../components/players/guest-fields.ts";
import { errorMessage } from "../../components/refusals.ts";
import { me } from "../../data/me.ts";
import { playerPath } from "../../data/paths.ts";
import { site } from "../../data/site.ts";
import { button, linkButton, submitButton } from "../../ui/button.ts";
import { questionDialog, type Question } from "../../ui/dialog.ts";
import { linkField } from "../../ui/fields.ts";
import { buttonRow, empty, panel } from "../../ui/list.ts";
import fields from "../../ui/styles/fields.css?inline";
import pageStyles from "../../ui/styles/page.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";
import { setTitle } from "../../ui/title.ts";
import styles from "./account-page.css?inline";
import { earlierPlayers } from "./earlier-players.ts";
import { qrCode } from "./qr-code.ts";

type Part = "name" | "recovery" | "erase";

/** The little that a player can manage: their name, their recovery link, and being forgotten. */
@customElement("account-page")
@localized()
export class AccountPage extends LitElement {
  static override styles = sheets(fields, pageStyles, styles);

  @state() private loaded: Result<Account> | undefined;
  /** The site keeps only its hash, so it can be shown only just after it was made. */
  @state() private link: string | undefined;
  @state() private question: (() => Question) | undefined;
  /** What came of the last thing that was done. */
  @state() private note:
    | { readonly part: Part; readonly result: Result<unknown>; readonly done?: () => string }
    | undefined;

  constructor() {
    super();
    this.addController(me.changes.controller(this));
  }

  override firstUpdated(): void {
    if (me.guest) void this.#load();
  }

  override updated(): void {
    setTitle(msg("Your account"));
  }

  override render(): TemplateResult {
    return html`<div class="page narrow stack">
      <div class="heading">
        <h1>${msg("Your account")}</h1>
        ${me.account ? linkButton(msg("Your profile"), playerPath(me.account.player.id)) : nothing}
      </div>
      ${
        !me.guest
          ? empty(
              msg(
                "There is nothing to sign up for: you become a player with your first game. If you have played on another device, open your recovery link here.",
              ),
            )
          : renderResult(
              this.loaded,
              () => this.#load(),
              (first) => this.#parts(me.account ?? first),
            )
      }
      ${earlierPlayers((question) => (this.question = question))}
      ${questionDialog(this.question?.(), () => (this.question = undefined))}
    </div>`;
  }

  #parts({ player, hasRecoveryLink }: Account): TemplateResult {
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
    const about = (text: string): TemplateResult => html`<p class="soft">${text}</p>`;
    return html`${panel(msg("Name"), [about(msg("A new name shows in all your games, past ones too.")), nameForm, this.#noteOf("name")])}
    ${panel(msg("Recovery link"), [
      about(
        msg(
          "It brings you, with your games and ratings, to another device. Whoever has it can play as you, so keep it like a password.",
        ),
      ),
      this.#recovery(hasRecoveryLink),
      this.#noteOf("recovery"),
    ])}
    ${panel(msg("Erase"), [
      about(
        msg(
          "Your name and all that you have written in chats are deleted. Your games stay, under “Anonymous”.",
        ),
      ),
      buttonRow(button(msg("Erase my name and chat"), this.#askToErase)),
      this.#noteOf("erase"),
    ])}`;
  }

  #recovery(hasLink: boolean): TemplateResult {
    const signOut = button(msg("Sign out other devices"), this.#askToSignOut);
    if (!hasLink)
      return buttonRow(button(msg("Make a recovery link"), this.#makeLink, { classes: "primary" }), signOut);
    const revoke = (): unknown =>
      this.#do("recovery", "DELETE", "me/recovery", () => msg("The link no longer works."));
    const askTo = (label: () => string, act: () => unknown): TemplateResult =>
      button(label(), () => {
        this.question = () => ({
          heading: `${label()}?`,
          text: msg("The link that you have now stops working."),
          answers: [[label(), act]],
        });
      });
    return html`${
      this.link
        ? [
            qrCode(this.link, msg("The recovery link as a QR code")),
            linkField(msg("Scan it or save it now: it is shown only this once"), this.link),
          ]
        : html`<p>${msg("You have a link. A new one takes its place.")}</p>`
    }
    ${buttonRow(
      askTo(
        () => msg("Make a new link"),
        () => this.#makeLink(),
      ),
      askTo(() => msg("Revoke the link"), revoke),
      signOut,
    )}`;
  }

  #noteOf(part: Part): TemplateResult {
    const note = this.note?.part === part ? this.note : undefined;
    return html`<p role="status">${note?.result.ok ? note.done?.() : nothing}</p>
      ${errorMessage(note?.result.ok === false ? note.result.error : undefined)}`;
  }

  async #load(): Promise<void> {
    this.loaded = await me.request("GET", "me");
  }

  async #do(part: Part, method: string, path: string, done: () => string, body?: object): Promise<void> {
    const result = await me.request(method, path, body);
    if (result.ok && !result.value.hasRecoveryLink) this.link = undefined;
    this.note = { part, result, done };
  }

  async #rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = typedName(event.target as HTMLFormElement, "name", "");
    if (name.ok) await this.#do("name", "PUT", "me/name", () => msg("Saved."), { name: name.value });
    else this.note = { part: "name", result: name };
  }

  async #makeLink(): Promise<void> {
    const result = await site.call<{ code: string }>("POST", "me/recovery", me.guest?.token);
    this.note = { part: "recovery", result };
    if (result.ok) this.link = site.origin + recoveryPath(result.value.code);
    await me.request("GET", "me");
  }

  #askToSignOut(): void {
    const act = (): unknown =>
      this.#do("recovery", "DELETE", "me/devices", () => msg("Only this browser is you now."));
    this.question = () => ({
      heading: msg("Sign out other devices?"),
      text: msg("From now on only this browser can play as you. Your recovery link stops working too."),
      answers: [[msg("Sign them out"), act]],
    });
  }

  #askToErase(): void {
    const act = (): unknown =>
      this.#do("erase", "POST", "me/erase", () => msg("Your name and chat are erased."));
    this.question = () => ({
      heading: msg("Erase your name and chat?"),
      text: msg("The chat cannot be brought back. If you take a name again, your old games show it too."),
      answers: [[msg("Erase"), act]],
    });
  }
}
