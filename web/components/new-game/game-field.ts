import { msg } from "@lit/localize";
import type { TemplateResult } from "lit";
import type { GameKit } from "../../games/kit.ts";
import { choices } from "../../ui/choices.ts";
import { fieldGroup } from "../../ui/fields.ts";

export const gameField = (
  kits: readonly GameKit[],
  chosen: GameKit,
  choose: (kit: GameKit) => void,
): TemplateResult =>
  fieldGroup(
    msg("Game", { id: "kind-of-game", desc: "Tantrix or HEX-TRI, not one game that is played" }),
    choices({ group: "game", values: kits, chosen, choose }, (kit) => kit.title()),
  );
