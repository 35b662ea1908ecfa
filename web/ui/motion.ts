/** For motion that script makes. Motion in style sheets takes its durations from the tokens. */
export function prefersReducedMotion(): boolean {
  const { motion = "system" } = document.documentElement.dataset;
  return motion === "system" ? matchMedia("(prefers-reduced-motion: reduce)").matches : motion === "reduced";
}
