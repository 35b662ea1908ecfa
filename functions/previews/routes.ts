// Link previews. Each host passes a link crawler's request for a page to one of these routes.
import Negotiator from "negotiator";
import { championsOf } from "../../engine/championship/standings.ts";
import { findAnyFixture } from "../../engine/championship/state.ts";
import { GAME_NOT_FOUND } from "../../engine/match/decider.ts";
import { LANGUAGES, type Language } from "../../engine/protocol/languages.ts";
import { coverPath } from "../../engine/protocol/pictures.ts";
import type { Result } from "../../engine/result.ts";
import { loadChampionship } from "../championships/championship.ts";
import { loadGame, participantsOf } from "../games/game.ts";
import { loadNames } from "../players/names.ts";
import { siteOrigin } from "../routing/request.ts";
import { reply, route, type Reply, type Route, type RouteContext, type Routes } from "../routing/route.ts";
import { CHAMPIONSHIP_TEXTS } from "./championship-texts.ts";
import { describeChampionship, describePairing } from "./describe-championship.ts";
import { describeGame, type Description } from "./describe.ts";
import { previewPage } from "./page.ts";
import { gameIdIn, picturePathOf, PICTURES_PATH, pngOf, recentPictures } from "./pictures.ts";
import { TEXTS } from "./texts.ts";

interface Preview extends Description {
  /** The path of its picture. */
  readonly picture: string;
}

type PreviewOf = (context: RouteContext, language: Language) => Promise<Preview | undefined>;

/** Many crawlers name no language. Then a site under `.hu` answers in Hungarian, and any other in English. */
function languageOf({ request }: RouteContext): Language {
  const own = new URL(siteOrigin(request)).hostname.endsWith(".hu") ? "hu" : "en";
  // Of two that are equally welcome, it takes the first.
  const wanted = new Negotiator({ headers: request.headers }).language([own, ...LANGUAGES]);
  return LANGUAGES.find((language) => language === wanted) ?? own;
}

const siteNameOf = ({ services }: RouteContext): string => services.clubName ?? "Hexroom";

const redirect = <Body>(location: string, body: Body): Result<Reply<Body>> =>
  reply(body, { status: 302, headers: { location } });

/** `section` is the first part of the path of the page that it stands for. */
function pageRoute(
  spec: { readonly name: string; readonly summary: string; readonly section?: string },
  previewOf: PreviewOf,
): Route {
  const { name, summary, section } = spec;
  const otherStatuses = {
    302: "The site has moved. This leads to the page at its new address.",
    ...(section && { 404: "A page that says so." }),
  };
  return route(
    { name, summary, response: "text/html", otherStatuses, answersAfterMove: true },
    async (context) => {
      const { id, request, services } = context;
      const path = section ? `/${section}/${encodeURIComponent(id)}` : "/";
      if (services.movedTo) return redirect(services.movedTo + path, "");
      const [origin, language] = [siteOrigin(request), languageOf(context)];
      const found = await previewOf(context, language);
      const { notFound, checkLink } = TEXTS[language];
      const { picture, ...words } = found ?? {
        title: notFound,
        description: checkLink,
        picture: coverPath(),
      };
      const page = {
        ...words,
        language,
        siteName: siteNameOf(context),
        url: origin + path,
        image: origin + picture,
      };
      return reply(previewPage(page), { status: found ? undefined : 404 });
    },
  );
}

/** With a join code, a championship's pages need a member's token, which a crawler lacks. */
const forMembers =
  (previewOf: PreviewOf): PreviewOf =>
  async (context, language) => {
    if (context.services.joinCodeHash === undefined) return previewOf(context, language);
    const { championship, membersOnly } = CHAMPIONSHIP_TEXTS[language];
    return { title: championship, description: membersOnly, picture: coverPath() };
  };

const NO_BYTES = new Uint8Array();

export const PREVIEW_ROUTES: Routes = {
  "GET /api/previews/site": pageRoute(
    { name: "getSitePreview", summary: "What a link crawler gets for /" },
    async (context, language) => ({
      title: siteNameOf(context),
      description: TEXTS[language].aboutSite,
      picture: coverPath(),
    }),
  ),

  "GET /api/previews/games/{id}": pageRoute(
    { name: "getGamePreview", summary: "What a link crawler gets for /game/{id}", section: "game" },
    async ({ id, services }, language) => {
      const game = await loadGame(services, id);
      if (!game) return undefined;
      const nameOf = await loadNames(services.players, participantsOf(game));
      return { ...describeGame(game.match, nameOf, language), picture: picturePathOf(game) };
    },
  ),

  "GET /api/previews/championships/{id}": pageRoute(
    {
      name: "getChampionshipPreview",
      summary:
        "What a link crawler gets for /championship/{id}. With a join code it is the same for every id",
      section: "championship",
    },
    forMembers(async ({ id, services }, language) => {
      const { state } = (await loadChampionship(services, id)) ?? {};
      if (!state) return undefined;
      const nameOf = await loadNames(services.players, championsOf(state));
      return {
        ...describeChampionship(state, nameOf, language, services.now()),
        picture: coverPath(state.opened.terms.game),
      };
    }),
  ),

  "GET /api/previews/pairings/{id}": pageRoute(
    {
      name: "getPairingPreview",
      summary: "What a link crawler gets for /pairing/{id}. With a join code it is the same for every id",
      section: "pairing",
    },
    forMembers(async ({ id, services }, language) => {
      const championship = (await loadGame(services, id))?.match.created.championship ?? "";
      const { state } = (await loadChampionship(services, championship)) ?? {};
      const fixture = state && findAnyFixture(state, id);
      if (!fixture) return undefined;
      const nameOf = await loadNames(services.players, fixture.players);
      return {
        ...describePairing(state, fixture, nameOf, language),
        picture: coverPath(state.opened.terms.game),
      };
    }),
  ),

  [`GET ${PICTURES_PATH}{id}`]: route(
    {
      name: "getPicture",
      summary: "A game's board, under the name that its preview gives in `og:image`",
      response: "image/png",
      otherStatuses: {
        302: "This leads to the present position if the name is not a recent one's, to a general picture if the site is rendering too many, and to the new address if it has moved.",
      },
      answersAfterMove: true,
    },
    async ({ id: name, services }) => {
      if (services.movedTo)
        return redirect(services.movedTo + PICTURES_PATH + encodeURIComponent(name), NO_BYTES);
      const game = await loadGame(services, gameIdIn(name));
      if (!game) return GAME_NOT_FOUND;
      const picture = recentPictures(game).find((recent) => recent.name === name);
      if (!picture) return redirect(picturePathOf(game), NO_BYTES);
      const png = await pngOf(services, picture);
      if (!png) return redirect(coverPath(game.match.rules.game), NO_BYTES);
      return reply(png, { headers: { "cache-control": "public, max-age=31536000, immutable" } });
    },
  ),
};
