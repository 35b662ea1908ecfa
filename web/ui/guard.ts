import { guard as litGuard } from "lit/directives/guard.js";
import { language } from "./locale.ts";

/** Lit's `guard`, which also renders again when the language has changed. */
export const guard = (values: readonly unknown[], render: () => unknown): ReturnType<typeof litGuard> =>
  litGuard([language(), ...values], render);
