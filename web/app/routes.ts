import { pathOf, PLAIN_PAGES, type GameRoute, type PageName } from "../data/paths.ts";
import { OWN_SLOT } from "../data/storage/guests.ts";
import { numberInAddress } from "../ui/navigation.ts";

export type Route =
  | GameRoute
  | { readonly page: "home" | PageName | "unknown" }
  | {
      readonly page:
        | "rules"
        | "lessons"
        | "puzzle"
        | "tactics"
        | "editor"
        | "player"
        | "championship"
        | "pairing"
        | "record";
      readonly id: string;
    };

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
    case "learn":
      return { page: "lessons", id };
    case "rules":
    case "puzzle":
    case "tactics":
    case "editor":
    case "player":
    case "championship":
    case "pairing":
      return { page: section, id };
    default:
      return { page: "unknown" };
  }
}
