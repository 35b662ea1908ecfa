/** For motion that script makes. Motion in style sheets takes its durations from the tokens. */
export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
