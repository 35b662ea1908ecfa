import { localized, msg, str } from "@lit/localize";
import { Task } from "@lit/task";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { tagOf, type Credentials, type Player } from "../../../engine/protocol/players.ts";
import { refused, type Refusal } from "../../../engine/result.ts";
import { renderResult } from "../../components/loading.ts";
import { setTitle } from "../../ui/title.ts";
import { errorMessage } from "../../components/refusals.ts";
import { me } from "../../data/me.ts";
import { pathOf } from "../../data/paths.ts";
import { switchTo } from "../../data/session.ts";
import { site } from "../../data/site.ts";
import { button, linkButton } from "../../ui/button.ts";
import { reopenPage } from "../../ui/navigation.ts";
import pageStyles from "../../ui/styles/page.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";

const INVALID_LINK: Refusal = { code: "recovery-revoked", message: "This is no recovery link." };

/** Where a recovery link leads. Opening it changes nothing: a link can be opened by mistake, or be somebody else's. */
@customElement("recover-page")
@localized()
export class RecoverPage extends LitElement {
  static override styles = sheets(pageStyles);

  @state() private busy = false;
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
    const answer =
      this.#code && this.refusal?.code !== INVALID_LINK.code ? this.#player.value : refused(INVALID_LINK);
    const isBroken = answer?.ok === false && answer.error.code === INVALID_LINK.code;
    const broken = html`${errorMessage(INVALID_LINK)}
      <div class="buttons">${linkButton(msg("Go to the home page"), "/")}</div>`;
    return html`<div class="page narrow stack">
      <h1>${msg("Recovery link")}</h1>
      ${
        isBroken
          ? broken
          : renderResult(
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
          ? html`<p>
              ${msg(html`It takes the place of <b><bdi>${other.name}</bdi></b> ${tagOf(other.id)} in every tab. You can switch back on the account page.`)}
            </p>`
          : nothing
      }
      ${errorMessage(this.refusal)}
      <div class="buttons">
        ${button(msg(str`Continue as ${name}`), this.#recover, { classes: "primary", disabled: this.busy })}
      </div>
    </section>`;
  }

  async #recover(): Promise<void> {
    this.busy = true;
    const credentials = await site.call<Credentials>("POST", "recoveries", undefined, { code: this.#code });
    this.busy = false;
    if (!credentials.ok) return void (this.refusal = credentials.error);
    // In this page's place, so that Back does not show the link to whoever uses the device next.
    history.replaceState(null, "", pathOf("games"));
    switchTo(credentials.value);
    reopenPage();
  }
}
