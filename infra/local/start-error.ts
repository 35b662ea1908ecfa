/** The host cannot start, for a reason that its user can mend. The message is one line and says how. */
export class StartError extends Error {}

/** The `code` of a system or library error. */
export const codeOf = (error: unknown): unknown =>
  error instanceof Error && "code" in error ? error.code : undefined;
