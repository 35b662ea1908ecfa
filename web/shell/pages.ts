// Every page but a game's.
import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { SearchX } from "lucide";
import "../home/home-page.ts";
import "../home/own-games.ts";
import type { Kit } from "../kit.ts";
import { loadAllKits, loadKit } from "../kits.ts";
import "../lobby/lobby-panel.ts";
import "./frame.ts";
import "./online-page.ts";
import type { NoticeWords } from "./plain-page.ts";
import type { GameRoute, Route } from "./routes.ts";

const noPage = (): NoticeWords => [
  SearchX,
  msg("There is no page here"),
  msg("Check that the link is whole."),
];
const NO_PAGE = html`<plain-page .notice=${noPage}></plain-page>`;

const online = async (page: (kits: readonly Kit[]) => TemplateResult): Promise<TemplateResult> =>
  html`<online-page>${page(await loadAllKits())}</online-page>`;

/** What is not a part of the home page is loaded when it is first opened. */
export async function pageFor(route: Exclude<Route, GameRoute>): Promise<TemplateResult> {
  switch (route.page) {
    case "home":
      return html`<home-page></home-page>`;
    case "rules": {
      const kit = await loadKit(route.id);
      return kit ? html`<plain-page>${await kit.rulesPage()}</plain-page>` : NO_PAGE;
    }
    case "learn":
      return (await (await import("../lessons/lesson-page.ts")).lessonPage(route.id)) ?? NO_PAGE;
    case "puzzles":
      return (await import("../puzzles/puzzles-page.ts")).puzzlesPage();
    case "puzzle":
      return (await import("../puzzles/puzzle-page.ts")).puzzlePage(route.id) ?? NO_PAGE;
    case "editor": {
      const editor = await (await loadKit(route.id))?.editorPage?.();
      return editor ? html`<plain-page>${editor}</plain-page>` : NO_PAGE;
    }
    case "lobby":
      return online((kits) => html`<lobby-panel .kits=${kits} whole-page></lobby-panel>`);
    case "games":
      return html`<plain-page><own-games .kits=${await loadAllKits()} whole-page></own-games></plain-page>`;
    case "archive":
      await import("../archive/archive-page.ts");
      return online((kits) => html`<archive-page .kits=${kits}></archive-page>`);
    case "players":
      await import("../people/players-page.ts");
      return online((kits) => html`<players-page .kits=${kits}></players-page>`);
    case "player":
      await import("../people/profile-page.ts");
      return online((kits) => html`<profile-page .kits=${kits} .player=${route.id}></profile-page>`);
    case "championships":
      await import("../championship/championships-page.ts");
      return online((kits) => html`<championships-page .kits=${kits}></championships-page>`);
    case "championship":
      await import("../championship/championship-page.ts");
      return online(
        (kits) => html`<championship-page .kits=${kits} .championship=${route.id}></championship-page>`,
      );
    case "study":
    case "record":
      await import("../study/study-page.ts");
      return html`<study-page .kept=${route.page === "record" ? route.id : undefined}></study-page>`;
    case "account":
      await import("../people/account-page.ts");
      return html`<plain-page><account-page></account-page></plain-page>`;
    case "recover":
      await import("../people/recover-page.ts");
      return html`<plain-page><recover-page></recover-page></plain-page>`;
    case "privacy":
      await import("./privacy-page.ts");
      return html`<plain-page><privacy-page></privacy-page></plain-page>`;
    case "unknown":
      return NO_PAGE;
  }
}
