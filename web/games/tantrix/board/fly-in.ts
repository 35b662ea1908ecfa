import { prefersReducedMotion } from "../../../ui/motion.ts";

const TIMING = { duration: 250, easing: "cubic-bezier(0.2, 0.7, 0.2, 1)" } as const;

/**
 * Call this while a tile is still shown in a hand. Call the result once it is on the board,
 * to animate it from the hand to its cell. `scale` is the pixels in one unit of the board.
 */
export function prepareFlyIn(root: ParentNode, tile: number): (scale: number) => void {
  const shown = [...root.querySelectorAll(`.tile[data-tile="${tile}"]`)].map((icon) =>
    icon.getBoundingClientRect(),
  );
  const from = shown.find(({ width }) => width > 0);
  return (scale) => {
    const laid = root.querySelector(`.laid[data-tile="${tile}"]`);
    if (!from || !laid || prefersReducedMotion()) return;
    const to = laid.getBoundingClientRect();
    const dx = (from.x + from.width / 2 - to.x - to.width / 2) / scale;
    const dy = (from.y + from.height / 2 - to.y - to.height / 2) / scale;
    laid.animate(
      { transform: [`translate(${dx}px, ${dy}px) scale(${from.width / to.width})`, "none"] },
      TIMING,
    );
  };
}
