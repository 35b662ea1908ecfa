/** Something that the command's user can mend. It is shown as one line, without a stack. */
export class UsageError extends Error {}
