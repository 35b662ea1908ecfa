import { refuse } from "../protocol/errors.ts";
import { ok, type Result } from "../result.ts";
import { hasTournamentPoints, type Rules } from "../rules.ts";
import { canBeRated } from "./bot-seats.ts";
import type { Created, GameEvent } from "./events.ts";
import type { Terms } from "./terms.ts";

export type Settings = Omit<Terms, "game"> &
  Partial<
    Pick<
      Created,
      | "private"
      | "listed"
      | "quick"
      | "reserved"
      | "championship"
      | "firstTurnSeconds"
      | "numberInPairing"
      | "firstSeat"
      | "readyCheck"
    >
  >;

/** Validates the terms against the rules, and fills in the options' defaults. */
export function checkTerms(rules: Rules, settings: Omit<Terms, "game">): Result<Terms> {
  const { players, clock, rated = false } = settings;
  if (!rules.playerCounts.includes(players)) {
    return refuse("bad-request", `players: expected one of ${rules.playerCounts.join(", ")}, got ${players}`);
  }
  if (clock?.kind === "tournament" && !hasTournamentPoints(rules, players)) {
    return refuse("bad-request", `clock: ${rules.game} for ${players} players has no tournament clock`);
  }
  const bots = settings.bots?.some(Boolean) ? settings.bots : undefined;
  if (bots && bots.length > players) {
    return refuse(
      "bad-request",
      `bots: they count in players, and ${bots.length} do not fit ${players} seats`,
    );
  }
  if (rated && !canBeRated({ players, bots })) {
    return refuse(
      "bad-request",
      "rated: such a game needs a person, and can have each level of bot only once",
    );
  }
  const options = rules.readOptions(settings.options, players);
  return options.ok ? ok({ game: rules.game, players, options: options.value, clock, rated, bots }) : options;
}

/** Decides a game's first event. Nobody is seated yet. */
export function create(
  rules: Rules,
  settings: Settings,
  { now, commitment }: { readonly now: number; readonly commitment: string },
): Result<GameEvent> {
  const terms = checkTerms(rules, settings);
  if (!terms.ok) return terms;
  const { game, players, options, clock, rated, bots } = terms.value;
  const { reserved, championship, firstTurnSeconds, numberInPairing, firstSeat } = settings;
  return ok({
    seq: 1,
    at: now,
    type: "created",
    game,
    rulesVersion: rules.version,
    players,
    options,
    private: settings.private ?? false,
    commitment,
    ...(clock && { clock }),
    ...(rated && { rated }),
    ...(bots && { bots }),
    ...(settings.listed && !settings.private && !reserved && { listed: true }),
    ...(settings.quick && { quick: true }),
    ...(reserved && { reserved }),
    ...(championship && { championship }),
    ...(firstTurnSeconds && { firstTurnSeconds }),
    ...(numberInPairing && { numberInPairing }),
    ...(firstSeat !== undefined && { firstSeat }),
    ...(settings.readyCheck && { readyCheck: true }),
  });
}
