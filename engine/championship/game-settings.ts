import { DAY, SECOND } from "../match/clock.ts";
import type { Settings } from "../match/create.ts";
import type { Terms } from "../match/terms.ts";
import type { Championship, Fixture } from "./state.ts";

/**
 * The time for a first turn in a fixture's game, if it has a clock. Missing it forfeits the game. A player may have
 * taken their seat long before their opponent, so even a live game allows a day.
 */
const firstTurnSecondsFor = ({ clock }: Terms): number | undefined =>
  clock && ((clock.kind === "days" ? clock.days : 1) * DAY) / SECOND;

/** The settings with which a fixture's game is created. `id` is the championship's. */
export const gameSettingsOf = (
  id: string,
  { opened: { terms } }: Championship,
  { players }: Fixture,
): Settings & Terms => ({
  ...terms,
  reserved: players,
  championship: id,
  firstTurnSeconds: firstTurnSecondsFor(terms),
});
