/**
 * Formats a command as the docs write it, which works both in a checkout and with an installed package. Put
 * it at the end of a line, so that it is easy to copy.
 */
export const command = (words: string): string => `npx hexroom ${words}`;
