export const row = (measure: string, value: string | number): void =>
  console.log(`${measure.padEnd(52)}${value}`);

export const quantile = (numbers: readonly number[], share: number): number =>
  numbers.toSorted((a, b) => a - b)[Math.floor(share * (numbers.length - 1))];
