export const row = (measure: string, value: string | number): void =>
  console.log(`${measure.padEnd(55)} ${value}`);

export const quantile = (numbers: readonly number[], share: number): number =>
  numbers.toSorted((a, b) => a - b)[Math.floor(share * (numbers.length - 1))];

/** How the median of the second list of milliseconds stands to that of the first. */
export function compare(measure: string, lists: readonly (readonly number[])[]): void {
  const [base, other] = lists.map((times) => quantile(times, 0.5));
  row(measure, `${(other / base).toFixed(2)} times: ${other.toFixed(2)} ms against ${base.toFixed(2)}`);
}
