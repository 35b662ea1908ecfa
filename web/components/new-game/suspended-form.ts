// While the board editor is open, the form that led there is kept as it is, with everything that was typed into it.
// Its page is built anew on the way back, so the form is then shown over that page and not in it.
import type { LitElement } from "lit";
import { navigate } from "../../ui/navigation.ts";

type FormElement = LitElement & { chosenOptions: object | undefined };

let suspended: FormElement | undefined;

export const hasSuspendedForm = (): boolean => suspended !== undefined;

export function suspendForEditor(form: FormElement, editorAddress: string): void {
  const formAddress = location.href;
  suspended = form;
  navigate(editorAddress);
  const editorPath = location.pathname;
  addEventListener("popstate", function onLeavingEditor() {
    if (location.pathname === editorPath) return;
    removeEventListener("popstate", onLeavingEditor);
    suspended = undefined;
    if (location.href === formAddress) resume(form);
  });
}

function resume(form: FormElement): void {
  form.addEventListener("dismiss", () => form.remove(), { once: true });
  addEventListener("popstate", () => form.remove(), { once: true });
  document.body.append(form);
  // Boards may have been saved or deleted meanwhile.
  form.requestUpdate();
}

/** Leaves the editor as the browser's Back button does, and chooses these options in the form. */
export function returnToForm(options: object = {}): void {
  if (suspended) suspended.chosenOptions = { ...suspended.chosenOptions, ...options };
  history.back();
}
