import type { LitElement, ReactiveController } from "lit";
import { focused } from "./focus.ts";

/** If an update of the element removes the control that has the focus, the first match of `selector` gets it. */
export function keepFocus(host: LitElement, selector: string): ReactiveController {
  let hadFocus = false;
  return {
    hostUpdate: () => (hadFocus = Boolean(host.shadowRoot?.activeElement)),
    hostUpdated: () =>
      hadFocus && !focused() && host.renderRoot.querySelector<HTMLElement>(selector)?.focus(),
  };
}
