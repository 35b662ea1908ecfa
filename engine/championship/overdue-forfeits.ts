// What follows when a game has been called off: its forfeit, or a new game. overdue.ts says who should forfeit.
import type { DecisionContext } from "./commands.ts";
import type { ChampionshipEventData } from "./events.ts";
import { decideForfeit } from "./game-results.ts";
import { extraGameDeadline } from "./progress.ts";
import { findPairing, type Championship, type Fixture } from "./state.ts";

export interface Forfeit {
  readonly game: string;
  readonly losers: readonly string[];
}

/** Its games have been called off in their own streams. Each is named once. */
export interface ForfeitOverdue {
  readonly type: "forfeit-overdue";
  readonly forfeits: readonly Forfeit[];
  /** The organiser or deputy who has asked for it. Without one, the site has decided by itself. */
  readonly author?: { readonly by: string; readonly reason: string };
}

/** A new game in place of one without a result changes nothing about who has gone on. */
function annulment(state: Championship, { game, pairing }: Fixture, { newId }: DecisionContext) {
  const keptWinner = findPairing(state, pairing)?.keptWinner;
  return { type: "annulled", game, replay: newId(), ...(keptWinner && { keptWinner }) } as const;
}

/** The deadline was extended just after the game had been called off. The extension holds, with a new game. */
function replacement(
  state: Championship,
  fixture: Fixture,
  context: DecisionContext,
): ChampionshipEventData[] {
  const { pairing, deadline } = fixture;
  const extension = state.actions.findLast(
    (event) =>
      event.type === "deadline-extended" &&
      event.deadline === deadline &&
      (event.pairing ?? pairing) === pairing,
  );
  if (extension?.type !== "deadline-extended") return [];
  return [{ ...annulment(state, fixture, context), deadline, by: extension.by, reason: extension.reason }];
}

/** A game that has got a result meanwhile, or has been removed, is left out. */
export const decideOverdueForfeits = (
  state: Championship,
  { forfeits, author }: ForfeitOverdue,
  context: DecisionContext,
): ChampionshipEventData[] =>
  forfeits.flatMap(({ game, losers }) => {
    const [fixture, forfeit] = [state.fixtures.get(game), decideForfeit(state, game, losers)];
    if (fixture?.deadline === undefined || !forfeit.ok) return [];
    if (fixture.deadline > context.now) return replacement(state, fixture, context);
    return [{ ...forfeit.value, ...(author ?? { cause: "deadline" as const }) }];
  });

/** The game has been called off, but no forfeit has followed. A fixture that has a result, or is gone, is left alone. */
export function decideReplacement(
  state: Championship,
  game: string,
  context: DecisionContext,
): ChampionshipEventData[] {
  const fixture = state.fixtures.get(game);
  if (!fixture || fixture.result) return [];
  return [
    { ...annulment(state, fixture, context), deadline: extraGameDeadline(state, fixture, context.now) },
  ];
}
