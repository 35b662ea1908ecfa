// Lets Node load the source that vitest.config.ts leaves to it. As a flag, every thread of a bot would inherit it.
import "tsx/esm";
