// Each replay on a page has a language of its own, and embed.js carries the few words of all of them.
import { configureLocalization, type LocaleModule } from "@lit/localize";
import { firstKnown, language, speak } from "../../ui/locale.ts";

const CATALOGUES = new Map(
  Object.entries(import.meta.glob<LocaleModule>("../locales/built/embed/*.js", { eager: true })).map(
    ([path, { templates }]) => [path.replaceAll(/^.*\/|\.js$/g, ""), templates],
  ),
);

// lit-localize has one catalogue for the page, and changes it only after a while. This one is whichever is spoken.
const templates = new Proxy({}, { get: (_, id: string) => CATALOGUES.get(language())?.[id] });

void configureLocalization({
  sourceLocale: "en",
  targetLocales: ["spoken"],
  loadLocale: async () => ({ templates }),
}).setLocale("spoken");

/** Until the next call, all is said in the language of this element, of the text around it, or else of the browser. */
export function speakAs(element: HTMLElement): string {
  const around = element.parentElement?.closest("[lang]") ?? document.documentElement;
  const tags = [element.lang, around.getAttribute("lang") ?? "", ...navigator.languages];
  speak(firstKnown(tags, ["en", ...CATALOGUES.keys()]));
  return language();
}
