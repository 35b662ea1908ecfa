/** Joins texts and lists of texts, leaving out any that is `false`, `undefined` or empty. */
export const sentences = (...parts: readonly unknown[]): string => parts.flat().filter(Boolean).join(" ");
