import { isLanguageTag } from "../../engine/spreadsheets/format.ts";

/** It can differ from the page's language. Some browsers on Linux report one that is no tag, such as `en-US@posix`. */
export const browserLocale = (): string => (isLanguageTag(navigator.language) ? navigator.language : "en");
