/** A, B, … Z, AA, AB, … for the groups 0, 1, … */
export const groupLetters = (group: number): string =>
  (group < 26 ? "" : groupLetters(Math.floor(group / 26) - 1)) + String.fromCodePoint(65 + (group % 26));
