import { html, LitElement, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { gamePage } from "../game/game-page.ts";
import { pause } from "../net/back-off.ts";
import { clubIsLoaded } from "../sources/club.ts";
import { isRestored } from "../sources/site.ts";
import { announce } from "./announce.ts";
import { followAppearance } from "./appearance.ts";
import { takeDroppedFiles } from "./dropped-file.ts";
import { languageIsLoaded } from "./language.ts";
import "./plain-page.ts";
import { currentRoute, navigate, reopenPage, type Route } from "./routes.ts";
import "./site-sheets.ts";
import { pageName, setTitle } from "./title.ts";

/** The time that a page is given to set its title. */
const TITLE_MS = 400;

/** A game's page comes with the site's first script, so that a link to a game opens soonest. */
const pageFor = async (route: Route): Promise<TemplateResult> =>
  "isStudied" in route ? gamePage(route) : (await import("./pages.ts")).pageFor(route);

async function open(): Promise<TemplateResult> {
  const route = currentRoute();
  const page = languageIsLoaded
    .then(() => pageFor(route))
    .catch(() => html`<plain-page notice="unreadable"></plain-page>`);
  await clubIsLoaded;
  setTitle();
  return page;
}

/** Follows a plain click on a link of this site without loading the document again. */
function followLink(event: MouseEvent): void {
  const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
  if (!link || link.target || link.hasAttribute("download") || link.origin !== location.origin) return;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.href);
}

/** Shows the page that the address names. */
@customElement("hexroom-app")
export class HexroomApp extends LitElement {
  /** Counts the pages that have been asked for. */
  @state() private turn = 0;
  @state() private page: TemplateResult | undefined;

  constructor() {
    super();
    followAppearance();
    addEventListener("popstate", () => this.#turnPage());
    this.addEventListener("click", followLink);
    takeDroppedFiles();
    void isRestored.then((isBack) => isBack && reopenPage());
    void this.#open();
  }

  override render(): TemplateResult {
    const page = keyed(this.turn, this.page ?? html`<plain-page notice="loading"></plain-page>`);
    return html`${page}<site-sheets></site-sheets>`;
  }

  async #open(): Promise<number> {
    const turn = ++this.turn;
    this.page = undefined;
    const page = await open();
    if (turn === this.turn) this.page = page;
    return turn;
  }

  /** No document is loaded, so a screen reader would not learn by itself that the page has changed. */
  async #turnPage(): Promise<void> {
    const turn = await this.#open();
    await pause(TITLE_MS);
    if (turn === this.turn) announce(pageName());
  }
}
