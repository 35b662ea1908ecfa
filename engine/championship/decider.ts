// A championship's stream: the functions of this folder, put together as one decider.
import type { Decider } from "../decider.ts";
import type { Match } from "../match/state.ts";
import { refuse } from "../protocol/errors.ts";
import { ok, type Result } from "../result.ts";
import { decideChampionship, decideGameReport, type ChampionshipCommand } from "./decide.ts";
import type { ChampionshipEvent, ChampionshipEventData, Opened } from "./events.ts";
import { evolveChampionship, type Championship } from "./evolve.ts";

export type ChampionshipStreamCommand =
  | { readonly type: "open"; readonly opened: Opened }
  | {
      readonly type: "player";
      readonly sender: string;
      readonly command: ChampionshipCommand;
      /** Makes the ids of the games, which are random. */
      readonly newId: () => string;
    }
  | { readonly type: "report-game"; readonly game: string; readonly match: Match };

export const CHAMPIONSHIP_NOT_FOUND = refuse("not-found", "There is no championship with this id.");

/** The state is `undefined` until the championship has been opened. */
export const championshipDecider: Decider<
  Championship | undefined,
  ChampionshipStreamCommand,
  ChampionshipEvent
> = {
  initialState: undefined,

  decide(state, request, now) {
    const data = decideEvent(state, request);
    if (!data.ok) return data;
    return ok(data.value ? [{ seq: (state?.seq ?? 0) + 1, at: now, ...data.value }] : []);
  },

  evolve: evolveChampionship,
};

function decideEvent(
  state: Championship | undefined,
  request: ChampionshipStreamCommand,
): Result<ChampionshipEventData | undefined> {
  if (request.type === "open") return ok(state ? undefined : request.opened);
  if (!state) return CHAMPIONSHIP_NOT_FOUND;
  return request.type === "player"
    ? decideChampionship(state, request.sender, request.command, request.newId)
    : ok(decideGameReport(state, request.game, request.match));
}
