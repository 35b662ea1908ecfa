import type { ReactiveController } from "lit";

/** Whether the key is meant for the field, dialog or menu that has the focus, or for the browser. */
function isSpokenFor(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  // A radio button has a use for the arrow keys and Space, but none for Escape.
  const inputs = event.key === "Escape" ? 'input[type="text"]' : 'input:not([type="range"])';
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
  return target instanceof Element && target.matches("button, a") && !clicked.includes(target);
}

/** Keys for the whole page while an element is on it. `handle` tells whether it has used the key. */
export function pageKeys(handle: (event: KeyboardEvent) => boolean): ReactiveController {
  const listener = (event: KeyboardEvent): void => {
    if (!isSpokenFor(event) && handle(event)) event.preventDefault();
  };
  return {
    hostConnected: () => addEventListener("keydown", listener),
    hostDisconnected: () => removeEventListener("keydown", listener),
  };
}
