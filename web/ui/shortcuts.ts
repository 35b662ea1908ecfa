import type { ReactiveController } from "lit";
import { whileConnected } from "./while-connected.ts";

/** Whether the key is meant for the field, dialog or menu that has the focus, or for the browser. */
function isForSomethingElse(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  // A radio button or a switch has a use for the arrow keys and Space, but none for letters or Escape.
  const isForAnyInput = event.key === " " || event.key === "Enter" || event.key.startsWith("Arrow");
  const inputs = `input:not([type="range"]${isForAnyInput ? "" : ', [type="radio"], [type="checkbox"]'})`;
  const taken = `${inputs}, textarea, select, dialog, [popover]`;
  return event.composedPath().some((target) => target instanceof Element && target.matches(taken));
}

// A control that was merely clicked has the focus too, and must not swallow the page's keys.
let clicked: readonly EventTarget[] = [];
addEventListener("pointerdown", (event) => (clicked = event.composedPath()), true);
addEventListener("keydown", (event) => event.key === "Tab" && (clicked = []), true);

/** Whether Enter or Space is meant to press the control that the keyboard is on. */
export function isOnControl(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches("button, a, summary") && !clicked.includes(target);
}

/** The letter, digit or sign of a key, in lower case. A setting keeps such shortcuts to a board that has the focus. */
export function letterOf(event: KeyboardEvent): string | undefined {
  const [target] = event.composedPath();
  const isOnBoard = target instanceof Element && target.matches('[role="application"]');
  return event.key.length === 1 && (isOnBoard || document.documentElement.dataset.letterKeys !== "false")
    ? event.key.toLowerCase()
    : undefined;
}

/** Some rows of the list of shortcuts: the keys as they are labelled, and what they do. */
export interface Shortcuts {
  readonly title: string;
  /** They belong to what surrounds a board, and so are listed after its own. */
  readonly listsAfterBoardKeys?: boolean;
  readonly rows: readonly (readonly [keys: readonly string[], does: string])[];
}

const listed = new Set<() => Shortcuts | undefined>();

/** Fired on the window when more shortcuts come, as they do while a page loads. */
export const SHORTCUTS_ADDED = "shortcuts-added";

/** The shortcuts of what is on the page just now. */
export const shortcutsHere = (): Shortcuts[] => [...listed].flatMap((list) => list() ?? []);

/** Keys for the whole page while an element is on it. `handle` tells whether it has used the key. */
export function pageKeys(
  handle: (event: KeyboardEvent) => boolean,
  list?: () => Shortcuts | undefined,
): ReactiveController {
  const listener = (event: KeyboardEvent): void => {
    if (!isForSomethingElse(event) && handle(event)) event.preventDefault();
  };
  return whileConnected((signal) => {
    addEventListener("keydown", listener, { signal });
    if (!list) return;
    listed.add(list);
    signal.addEventListener("abort", () => listed.delete(list));
    dispatchEvent(new Event(SHORTCUTS_ADDED));
  });
}
