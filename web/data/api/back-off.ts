/** How long to wait after this many failures in a row: from half a second, doubling up to eight. */
export const backOffMs = (failures: number): number => Math.min(8000, 250 * 2 ** failures);

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
