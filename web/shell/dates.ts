/** A day, in the page's language. */
export const dayOf = (time: number): string =>
  new Date(time).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
