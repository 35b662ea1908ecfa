/** Resolves when the dialog has closed, to whether the seeding has been changed. */
export const openSeedingDialog = (_championship: unknown): Promise<boolean> => Promise.resolve(false);
