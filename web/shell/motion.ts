/** For motion that script makes. Motion in style sheets takes its durations from the tokens. */
export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** After a jump nothing has moved anywhere, and a hundred things that fade in would only hold the picture up. */
export function cutShort(root: ShadowRoot): void {
  for (const animation of root.getAnimations()) animation.cancel();
}
