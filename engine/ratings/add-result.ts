// What one result does to the players of a kind of game. rated-player.ts explains newcomers and qualifying games.
import { itemAt } from "../lists.ts";
import { RANKING } from "../protocol/players.ts";
import { resultOf } from "./decider.ts";
import type { RatedEvent } from "./events.ts";
import { isNewcomer, isRanked, NEW_PLAYER, shownSkillOf, type RatedPlayer } from "./rated-player.ts";
import { isPerson, skillsAfter } from "./skill.ts";

/** Reads and changes players by their id. */
interface Draft {
  readonly get: (id: string) => RatedPlayer;
  readonly update: (id: string, change: Partial<RatedPlayer>) => void;
}

/** The players whom this result changes: its own, and the earlier opponents of one who is no longer a newcomer. */
export function playersAfter(
  players: Pick<ReadonlyMap<string, RatedPlayer>, "get">,
  result: RatedEvent,
): Map<string, RatedPlayer> {
  const changed = new Map<string, RatedPlayer>();
  const draft: Draft = {
    get: (id) => changed.get(id) ?? players.get(id) ?? NEW_PLAYER,
    update: (id, change) => void changed.set(id, { ...draft.get(id), ...change, seq: result.seq }),
  };
  countResult(draft, result);
  rateProvisionally(draft, result);
  if (result.players.every(isPerson)) {
    for (const id of result.players) addOpponent(draft, id, opponentOf(result, id));
    for (const id of newcomersIn(draft, result))
      draft.update(id, { pendingGames: draft.get(id).pendingGames.push(result) });
    qualify(draft, result, result.players);
  }
  return changed;
}

function countResult({ get, update }: Draft, { players, places }: RatedEvent): void {
  for (const [seat, id] of players.entries()) {
    const [{ results }, outcome] = [get(id), resultOf(places, seat)];
    update(id, { results: { ...results, [outcome]: results[outcome] + 1 } });
  }
}

function rateProvisionally({ get, update }: Draft, result: RatedEvent): void {
  const before = result.players.map(get);
  if (before.every(isRanked)) return;
  for (const [seat, provisionalSkill] of skillsAfter(before.map(shownSkillOf), result).entries())
    update(itemAt(result.players, seat), { provisionalSkill });
}

/**
 * A game gives each player one opponent: the best placed of the others. Otherwise, new players who all lose
 * one game together would count as having played each other.
 */
function opponentOf({ players, places }: RatedEvent, id: string): string {
  const others = places.flat().filter((seat) => players[seat] !== id);
  return itemAt(players, itemAt(others, 0));
}

const withOpponent = (opponents: readonly string[], opponent: string): readonly string[] =>
  opponents.length >= RANKING.opponents || opponents.includes(opponent)
    ? opponents
    : [...opponents, opponent];

/** If the player is then no longer a newcomer, their pending games can qualify. */
function addOpponent(draft: Draft, id: string, opponent: string): void {
  const { opponents, pendingGames } = draft.get(id);
  draft.update(id, { opponents: withOpponent(opponents, opponent) });
  if (isNewcomer(draft.get(id))) return;
  draft.update(id, { pendingGames: pendingGames.clear() });
  for (const game of pendingGames) {
    const others = game.players.filter((other) => other !== id);
    qualify(draft, game, others);
  }
}

const newcomersIn = ({ get }: Draft, { players }: RatedEvent): string[] =>
  players.filter((id) => isNewcomer(get(id)));

/** Counts a game for each candidate who has no newcomer among their opponents. If it has none at all, it is rated. */
function qualify(draft: Draft, game: RatedEvent, candidates: readonly string[]): void {
  const { get, update } = draft;
  const newcomers = newcomersIn(draft, game);
  for (const id of candidates) {
    if (newcomers.some((newcomer) => newcomer !== id)) continue;
    const { qualifyingGames, qualifyingOpponents } = get(id);
    update(id, {
      qualifyingGames: qualifyingGames + 1,
      qualifyingOpponents: withOpponent(qualifyingOpponents, opponentOf(game, id)),
    });
  }
  if (newcomers.length > 0) return;
  const before = game.players.map((id) => get(id).rankedSkill);
  for (const [seat, rankedSkill] of skillsAfter(before, game).entries())
    update(itemAt(game.players, seat), { rankedSkill });
}
