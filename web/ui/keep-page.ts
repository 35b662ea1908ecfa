// Whether the site may open another page by itself, or must ask the person to.
import type { ReactiveController } from "lit";
import { focused, isInModal } from "./focus.ts";
import { whileConnected } from "./while-connected.ts";

const reasons = new Set<() => boolean>();

/** A controller for a page that must not be left unasked while `isNeeded` holds. */
export const keepPage = (isNeeded: () => boolean): ReactiveController =>
  whileConnected((closed) => {
    reasons.add(isNeeded);
    closed.addEventListener("abort", () => reasons.delete(isNeeded));
  });

/** Whether text that is being typed would go with the page. */
function isTyping(): boolean {
  const field = focused();
  const isText =
    field instanceof HTMLTextAreaElement || (field instanceof HTMLInputElement && field.type === "text");
  return isText && !field.readOnly && field.value !== "";
}

export const mayLeavePage = (): boolean =>
  !isInModal() && !isTyping() && ![...reasons].some((isNeeded) => isNeeded());
