// The page of each route. A page's code is loaded when it is first opened.
import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { SearchX } from "lucide";
import "../components/page-frame/online-page.ts";
import type { NoticeContent } from "../components/page-frame/plain-page.ts";
import { site } from "../data/site.ts";
import type { GameKit } from "../games/kit.ts";
import { loadAllKits, loadKit } from "../games/kits.ts";
import type { Route } from "./routes.ts";

const noPage = (): NoticeContent => [
  SearchX,
  msg("There is no page here"),
  msg("Check that the link is whole."),
];

const NO_PAGE = html`<plain-page .notice=${noPage}></plain-page>`;

/** The frame of a page that works offline. */
const plain = (page: unknown): TemplateResult => html`<plain-page>${page}</plain-page>`;

/** The frame of a page that has nothing to show without the site. */
const online = (page: TemplateResult): TemplateResult => html`<online-page>${page}</online-page>`;

/** Loads every game's kit while a page's code loads. */
const kitsWith = async (code: Promise<unknown>): Promise<readonly GameKit[]> =>
  (await Promise.all([loadAllKits(), code]))[0];

/** Fetches a game's events and then its kit, while its page's code loads. The page reports any failure. */
async function prefetchGame(id: string): Promise<void> {
  const page = await site.prefetchEvents(id);
  const created = page.ok ? page.value.events[0] : undefined;
  if (created?.type === "created") await loadKit(created.game).catch(() => undefined);
}

export async function loadPage(route: Route): Promise<TemplateResult> {
  let kits: readonly GameKit[];
  if (route.page === "online") void prefetchGame(route.id);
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
      kits = await kitsWith(import("../pages/home/home-page.ts"));
      return plain(html`<home-page .kits=${kits}></home-page>`);
    case "rules": {
      const kit = await loadKit(route.id);
      return kit ? plain(await kit.rulesPage()) : NO_PAGE;
    }
    case "learn":
      return plain(await (await import("../pages/learn/learn-page.ts")).learnPage());
    case "lessons":
      return (await (await import("../pages/lessons/lesson-page.ts")).lessonPage(route.id)) ?? NO_PAGE;
    case "puzzles":
      kits = await kitsWith(import("../pages/puzzles/puzzles-page.ts"));
      return plain(html`<puzzles-page .kits=${kits}></puzzles-page>`);
    case "tactics":
      return (await (await import("../pages/tactics/tactics-page.ts")).tacticsPage(route.id)) ?? NO_PAGE;
    case "daily":
      return (await (await import("../pages/tactics/daily-page.ts")).dailyPage()) ?? NO_PAGE;
    case "puzzle":
      return (await import("../pages/puzzles/puzzle-page.ts")).puzzlePage(route.id) ?? NO_PAGE;
    case "editor":
      if (route.id !== "hextri") return NO_PAGE;
      await import("../pages/editor/board-editor.ts");
      return plain(html`<board-editor .kit=${await loadKit(route.id)}></board-editor>`);
    case "lobby":
      kits = await kitsWith(import("../pages/play/play-page.ts"));
      return plain(html`<play-page .kits=${kits}></play-page>`);
    case "watch":
      kits = await kitsWith(import("../pages/watch/watch-page.ts"));
      return plain(html`<watch-page .kits=${kits}></watch-page>`);
    case "games":
      kits = await kitsWith(import("../pages/my-games/my-games-page.ts"));
      return plain(html`<my-games-page .kits=${kits}></my-games-page>`);
    case "archive":
      kits = await kitsWith(import("../pages/archive/archive-page.ts"));
      return online(html`<archive-page .kits=${kits}></archive-page>`);
    case "players":
      kits = await kitsWith(import("../pages/players/players-page.ts"));
      return online(html`<players-page .kits=${kits}></players-page>`);
    case "player":
      kits = await kitsWith(import("../pages/players/profile-page.ts"));
      return online(html`<profile-page .kits=${kits} .player=${route.id}></profile-page>`);
    case "championships":
      kits = await kitsWith(import("../pages/championships/championships-page.ts"));
      return online(html`<championships-page .kits=${kits}></championships-page>`);
    case "championship":
      kits = await kitsWith(import("../pages/championships/championship-page.ts"));
      return online(html`<championship-page .kits=${kits} .championship=${route.id}></championship-page>`);
    case "pairing":
      kits = await kitsWith(import("../pages/pairing/pairing-page.ts"));
      return online(html`<pairing-page .kits=${kits} .game=${route.id}></pairing-page>`);
    case "study":
    case "record":
      await import("../pages/study/study-page.ts");
      return html`<study-page .studyId=${route.page === "record" ? route.id : undefined}></study-page>`;
    case "account":
      await import("../pages/account/account-page.ts");
      return plain(html`<account-page></account-page>`);
    case "recover":
      await import("../pages/account/recover-page.ts");
      return plain(html`<recover-page></recover-page>`);
    case "privacy":
      await import("../pages/privacy/privacy-page.ts");
      return plain(html`<privacy-page></privacy-page>`);
    case "moderation":
      kits = await kitsWith(import("../pages/moderation/moderation-page.ts"));
      return online(html`<moderation-page .kits=${kits}></moderation-page>`);
    case "handover":
      return (await import("../pages/handover/handover-page.ts")).handoverPage();
    case "unknown":
      return NO_PAGE;
  }
}
