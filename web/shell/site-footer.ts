import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { until } from "lit/directives/until.js";
import { Download } from "lucide";
import { canInstall, followInstallOffer, install } from "../offline/install.ts";
import { club, clubIsLoaded } from "../sources/club.ts";
import { sheets } from "../styles/sheets.ts";
import { icon } from "./icon.ts";
import { pathOf } from "./routes.ts";
import styles from "./site-footer.css?inline";

/** The footer is on every page, so the library that finds links is loaded only for a site that has a contact. */
const linked = (text: string): unknown =>
  until(
    import("./club-text.ts").then(
      (module) => module.linked(text),
      () => text,
    ),
    text,
  );

/** The club's contact, the offer to install, and whose the games are. */
@customElement("site-footer")
@localized()
export class SiteFooter extends LitElement {
  static override styles = sheets(styles);

  constructor() {
    super();
    this.addController(followInstallOffer(this));
    void clubIsLoaded.then(() => this.requestUpdate());
  }

  override render(): TemplateResult {
    const { contact } = club();
    return html`<footer class="soft">
      <p class="club">
        ${contact ? html`<span>${msg(html`Contact: <bdi>${linked(contact)}</bdi>`)}</span>` : nothing}
        <a href=${pathOf("privacy")}>${msg("Privacy")}</a>
        ${canInstall() ? html`<button @click=${install}>${icon(Download)}${msg("Install as an app")}</button>` : nothing}
      </p>
      <span class="whole"
        >${msg("Tantrix was invented by Mike McManaway and is its owner's trademark.")}</span
      >
      <span class="whole">${msg("HEX-TRI Duels is © GABLE 2003-2006.")}</span>
      <span class="whole">${msg("Hexroom is affiliated with neither.")}</span>
    </footer>`;
  }
}
