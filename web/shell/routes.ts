import { OWN_SLOT } from "../storage/guests.ts";

export type GameRoute = { readonly id: string; readonly isStudied: boolean } & (
  | { readonly page: "online"; readonly slot: number }
  | { readonly page: "device" | "sample" }
);

/** Each has its name as its path. */
const PLAIN_PAGES = [
  "lobby",
  "games",
  "archive",
  "players",
  "championships",
  "study",
  "puzzles",
  "account",
  "recover",
  "privacy",
] as const;
export type PlainPage = (typeof PLAIN_PAGES)[number];

export type Route =
  | GameRoute
  | { readonly page: "home" | PlainPage | "unknown" }
  | {
      readonly page: "rules" | "learn" | "puzzle" | "editor" | "player" | "championship" | "record";
      readonly id: string;
    };

export const pathOf = (page: PlainPage): string => `/${page}`;
export const playerPath = (id: string): string => `/player/${id}`;
export const championshipPath = (id: string): string => `/championship/${id}`;
export const gamePath = (id: string, slot = OWN_SLOT): string =>
  slot === OWN_SLOT ? `/game/${id}` : `/game/${id}?guest=${slot}`;
export const devicePath = (id: string): string => `/device/${id}`;
export const samplePath = (game: string): string => `/watch/${game}`;
export const recordPath = (id: string): string => `/study/${id}`;
/** With a refusal's code, it leads to the rule behind that. */
export const rulesPath = (game: string, code?: string): string => `/rules/${game}${code ? `#${code}` : ""}`;
export const learnPath = (game: string): string => `/learn/${game}`;
export const puzzlePath = (id: string): string => `/puzzle/${id}`;
export const editorPath = (game: string): string => `/editor/${game}`;

/** A game's page, or with `/study` its study. */
export function pathOfGame(
  route: GameRoute,
  part: "" | "/study" = "",
  query: Record<string, string> = {},
): string {
  const path =
    route.page === "online"
      ? gamePath(route.id, route.slot)
      : route.page === "device"
        ? devicePath(route.id)
        : samplePath(route.id);
  const url = new URL(path, location.origin);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return url.pathname + part + url.search;
}

function numberInAddress(name: string): number | undefined {
  const text = new URLSearchParams(location.search).get(name) ?? "";
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

export function currentRoute(): Route {
  if (location.pathname === "/") return { page: "home" };
  const page = PLAIN_PAGES.find((name) => location.pathname.replace(/\/$/, "") === pathOf(name));
  if (page) return { page };
  // A link that was copied from a sentence may bring its punctuation along.
  const [, section, id = "", study] =
    /^\/(\w+)\/([\w-]{1,64})(\/study)?[/.,;:!)]*$/.exec(location.pathname) ?? [];
  const isStudied = study !== undefined;
  switch (section) {
    case "game":
      return { page: "online", id, isStudied, slot: numberInAddress("guest") ?? OWN_SLOT };
    case "device":
      return { page: "device", id, isStudied };
    case "watch":
      return { page: "sample", id, isStudied };
    case "study":
      return { page: "record", id };
    case "rules":
    case "learn":
    case "puzzle":
    case "editor":
    case "player":
    case "championship":
      return { page: section, id };
    default:
      return { page: "unknown" };
  }
}

export function navigate(path: string): void {
  history.pushState(null, "", path);
  reopenPage();
  scrollTo(0, 0);
}

export const reopenPage = (): void => void dispatchEvent(new PopStateEvent("popstate"));

export const moveInAddress = (): number | undefined => numberInAddress("move");

/** Safari throws if the history is changed too often, as scrubbing would. */
const ADDRESS_DELAY_MS = 120;
let addressTimer: ReturnType<typeof setTimeout> | undefined;

/** `line` says which variation it lies in. */
export function putMoveInAddress(move: number | undefined, line?: string): void {
  const url = new URL(location.href);
  for (const name of ["play", "review", "line"]) url.searchParams.delete(name);
  if (move === undefined) url.searchParams.delete("move");
  else url.searchParams.set("move", String(move));
  if (line) url.searchParams.set("line", line);
  replaceAddressSoon(url);
}

/** Changes this page's address without adding to the history. */
export function replaceAddress(url: URL): void {
  clearTimeout(addressTimer);
  if (location.pathname === url.pathname) history.replaceState(null, "", url);
}

/** For a change that may be one of a long run. */
export function replaceAddressSoon(url: URL): void {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => replaceAddress(url), ADDRESS_DELAY_MS);
}

/** `?play` starts a replay at once, and `?review` a review. They give way to `?move=N` as soon as that begins. */
export const addressSays = (what: "play" | "review"): boolean =>
  new URLSearchParams(location.search).has(what);

export const lineInAddress = (): string => new URLSearchParams(location.search).get("line") ?? "";
