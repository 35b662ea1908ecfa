import { localized, msg, str } from "@lit/localize";
import { Task } from "@lit/task";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { tagOf, type Credentials, type Player } from "../../engine/protocol/players.ts";
import { refused, type Refusal } from "../../engine/result.ts";
import { whenLoaded } from "../shell/loading.ts";
import { problem } from "../shell/refusals.ts";
import { pathOf, reopenPage } from "../shell/routes.ts";
import { setTitle } from "../shell/title.ts";
import { me } from "../sources/me.ts";
import { site } from "../sources/site.ts";
import { keepGuest, OWN_SLOT } from "../storage/guests.ts";
import room from "../styles/room.css?inline";
import { sheets } from "../styles/sheets.ts";

const NOT_WHOLE: Refusal = { code: "recovery-revoked", message: "This is no recovery link." };

/** Where a recovery link leads. Opening it changes nothing: a link can be opened by mistake, or be somebody else's. */
@customElement("recover-page")
@localized()
export class RecoverPage extends LitElement {
  static override styles = sheets(room);

  @state() private refusal: Refusal | undefined;

  readonly #code = /^#(\w{20}\.[\w-]+)/.exec(location.hash)?.[1];
  readonly #player = new Task(this, {
    args: () => [],
    task: () =>
      this.#code
        ? site.call<Player>("POST", "recoveries/player", undefined, { code: this.#code })
        : undefined,
  });

  override updated(): void {
    setTitle(msg("Recovery link"));
  }

  override render(): TemplateResult {
    const answer = this.#code ? this.#player.value : refused(NOT_WHOLE);
    const isBroken = answer?.ok === false && answer.error.code === NOT_WHOLE.code;
    const broken = html`${problem(NOT_WHOLE)}
      <div class="buttons"><a class="button" href="/">${msg("Go to the home page")}</a></div>`;
    return html`<div class="page narrow stack">
      <h1>${msg("Recovery link")}</h1>
      ${
        isBroken
          ? broken
          : whenLoaded(
              answer,
              () => this.#player.run(),
              (player) => this.#offer(player),
            )
      }
    </div>`;
  }

  #offer({ id, name }: Player): TemplateResult {
    const other = me.guest?.id === id ? undefined : me.guest;
    return html`<section class="panel stack">
      <p>${msg(str`This link makes this browser ${name} ${tagOf(id)}, with their games and ratings.`)}</p>
      ${
        other
          ? html`<p class="soft">
              ${msg(html`Until now it has been <bdi>${other.name}</bdi>. To be able to go back, first <a class="in-text" href=${pathOf("account")}>make a link for that player</a>.`)}
            </p>`
          : nothing
      }
      ${problem(this.refusal)}
      <div class="buttons">
        <button class="button primary" @click=${this.#recover}>${msg(str`Continue as ${name}`)}</button>
      </div>
    </section>`;
  }

  async #recover(): Promise<void> {
    const credentials = await site.call<Credentials>("POST", "recoveries", undefined, { code: this.#code });
    if (!credentials.ok) return void (this.refusal = credentials.error);
    keepGuest(OWN_SLOT, credentials.value);
    // In this page's place, so that Back does not show the link to whoever uses the device next.
    history.replaceState(null, "", pathOf("games"));
    reopenPage();
  }
}
