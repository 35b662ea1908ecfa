export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

export const STRONGEST = 5 satisfies Level;

/** No bot thinks for longer, however slow its computer. */
export const LONGEST_THOUGHT_MS = 1000;
