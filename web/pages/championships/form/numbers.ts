// Numbers as people type them.

type Range = readonly [least: number, most: number];

export function parseWholeNumber(text: string, [least, most]: Range): number | undefined {
  const number = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  return number >= least && number <= most ? number : undefined;
}

/** A number from 0 with at most one decimal, after a point or a comma. */
export const parseTenths = (text: string): number | undefined =>
  /^\s*(\d+([.,](\d0*)?)?|[.,]\d0*)\s*$/.test(text) ? Number(text.replace(",", ".")) : undefined;
