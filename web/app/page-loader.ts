// The page of each route. A page's code is loaded when it is first opened.
import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { SearchX } from "lucide";
import "../components/page-frame/online-page.ts";
import type { NoticeContent } from "../components/page-frame/plain-page.ts";
import type { GameKit } from "../games/kit.ts";
import { loadAllKits, loadKit } from "../games/kits.ts";
import type { Route } from "./routes.ts";

const noPage = (): NoticeContent => [
  SearchX,
  msg("There is no page here"),
  msg("Check that the link is whole."),
];

const NO_PAGE = html`<plain-page .notice=${noPage}></plain-page>`;

/** Waits for a page's code, and puts it into the frame of a page that works offline. */
async function plain(code: Promise<unknown>, page: TemplateResult): Promise<TemplateResult> {
  await code;
  return html`<plain-page>${page}</plain-page>`;
}

/** The same for a page that lists games, and has nothing to show without the site. */
async function online(
  code: Promise<unknown>,
  page: (kits: readonly GameKit[]) => TemplateResult,
): Promise<TemplateResult> {
  const [kits] = await Promise.all([loadAllKits(), code]);
  return html`<online-page>${page(kits)}</online-page>`;
}

export async function loadPage(route: Route): Promise<TemplateResult> {
  switch (route.page) {
    case "online":
    case "device":
    case "sample":
      if (route.isStudied) {
        await import("../pages/study/game-study-page.ts");
        return html`<game-study-page .route=${route}></game-study-page>`;
      }
      await import("../pages/game/game-page.ts");
      return html`<game-page .route=${route}></game-page>`;
    case "home":
      return plain(
        import("../pages/home/home-page.ts"),
        html`<home-page .kits=${await loadAllKits()}></home-page>`,
      );
    case "rules": {
      const kit = await loadKit(route.id);
      return kit ? html`<plain-page>${await kit.rulesPage()}</plain-page>` : NO_PAGE;
    }
    case "learn":
      return (await (await import("../pages/lessons/lesson-page.ts")).lessonPage(route.id)) ?? NO_PAGE;
    case "puzzles":
      return (await import("../pages/puzzles/puzzles-page.ts")).puzzlesPage();
    case "puzzle":
      return (await import("../pages/puzzles/puzzle-page.ts")).puzzlePage(route.id) ?? NO_PAGE;
    case "editor":
      if (route.id !== "hextri") return NO_PAGE;
      return plain(
        import("../pages/editor/board-editor.ts"),
        html`<board-editor .kit=${await loadKit(route.id)}></board-editor>`,
      );
    case "lobby":
      return online(
        import("../components/lobby/lobby-panel.ts"),
        (kits) => html`<lobby-panel .kits=${kits} whole-page></lobby-panel>`,
      );
    case "games":
      return plain(
        import("../components/my-games/my-games.ts"),
        html`<own-games .kits=${await loadAllKits()} whole-page></own-games>`,
      );
    case "archive":
      return online(
        import("../pages/archive/archive-page.ts"),
        (kits) => html`<archive-page .kits=${kits}></archive-page>`,
      );
    case "players":
      return online(
        import("../pages/players/players-page.ts"),
        (kits) => html`<players-page .kits=${kits}></players-page>`,
      );
    case "player":
      return online(
        import("../pages/players/profile-page.ts"),
        (kits) => html`<profile-page .kits=${kits} .player=${route.id}></profile-page>`,
      );
    case "championships":
      return online(
        import("../pages/championships/championships-page.ts"),
        (kits) => html`<championships-page .kits=${kits}></championships-page>`,
      );
    case "championship":
      return online(
        import("../pages/championships/championship-page.ts"),
        (kits) => html`<championship-page .kits=${kits} .championship=${route.id}></championship-page>`,
      );
    case "study":
    case "record":
      await import("../pages/study/study-page.ts");
      return html`<study-page .kept=${route.page === "record" ? route.id : undefined}></study-page>`;
    case "account":
      return plain(import("../pages/account/account-page.ts"), html`<account-page></account-page>`);
    case "recover":
      return plain(import("../pages/account/recover-page.ts"), html`<recover-page></recover-page>`);
    case "privacy":
      return plain(import("../pages/privacy/privacy-page.ts"), html`<privacy-page></privacy-page>`);
    case "unknown":
      return NO_PAGE;
  }
}
