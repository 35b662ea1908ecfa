// Each replay on a page has its own language, so embed.js contains its few texts in every language.
import { configureLocalization, type LocaleModule } from "@lit/localize";
import { firstKnown, language, setLanguage } from "../../ui/locale.ts";

const MODULES = import.meta.glob<LocaleModule>("../../locales/built/embed/*.js", { eager: true });

const CATALOGUES = new Map(
  Object.entries(MODULES).map(([path, { templates }]) => [path.replaceAll(/^.*\/|\.js$/g, ""), templates]),
);

// lit-localize has one catalogue for the whole page, and switches it asynchronously. So it is given a single
// catalogue, which looks each text up in the current language.
const templates = new Proxy({}, { get: (_, id: string) => CATALOGUES.get(language())?.[id] });

void configureLocalization({
  sourceLocale: "en",
  targetLocales: ["current"],
  loadLocale: async () => ({ templates }),
}).setLocale("current");

/** Switches to the language of an element, of the text around it, or else of the browser. Returns that language. */
export function useLanguageOf(element: HTMLElement): string {
  const around = element.parentElement?.closest("[lang]") ?? document.documentElement;
  const tags = [element.lang, around.getAttribute("lang") ?? "", ...navigator.languages];
  setLanguage(firstKnown(tags, ["en", ...CATALOGUES.keys()]));
  return language();
}
