import { NewGameDialog } from "../../../components/new-game/new-game-dialog.ts";
import type { GameKit } from "../../../games/kit.ts";

/** Shows the form that opens a championship. */
export function openChampionshipForm(kits: readonly GameKit[]): void {
  const form = Object.assign(new NewGameDialog(), { kits, formKind: "championship" });
  form.addEventListener("dismiss", () => form.remove());
  addEventListener("popstate", () => form.remove(), { once: true });
  document.body.append(form);
}
