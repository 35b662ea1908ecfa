import { fieldsNamed, type Move } from "../../../../engine/hextri/notation.ts";
import { prefersReducedMotion } from "../../../ui/motion.ts";
import { centreOf } from "../art/geometry.ts";
import type { Scene } from "./scene.ts";

const SLIDE_MS = 220;

/** Animates the token that has just stepped, from the field that it left. */
export function slide(root: ParentNode, { board, tokens }: Scene, seat: number, move: Move): void {
  if ((move.type !== "step" && move.type !== "lead") || prefersReducedMotion()) return;
  const kind = move.type === "lead" ? "leader" : "piece";
  // In a crystal turn the last token of its kind is the one of those that have acted.
  const token = tokens.findLast(
    (found) => found.seat === seat && found.kind === kind && found.field === move.to,
  );
  const element = [...root.querySelectorAll(`[data-token="${seat} ${kind} ${move.to}"]`)].at(-1);
  if (!token) return;
  const path = fieldsNamed(move)
    .slice(0, -1)
    .map((field) => centreOf(board, field));
  const frames = [...path, token].map(({ x, y }) => ({ translate: `${x - token.x}px ${y - token.y}px` }));
  element?.animate(frames, { duration: SLIDE_MS, easing: "ease-out" });
}
