// The ways from a game against the site's computer to another. Each returns the new game's page.
import type { Level } from "../../engine/bots/levels.ts";
import { itemAt } from "../../engine/lists.ts";
import { termsOf } from "../../engine/match/terms.ts";
import type { Result } from "../../engine/result.ts";
import { wholeKit } from "../kits.ts";
import { playComputer, playComputerHere, type Challenge } from "./computer-game.ts";
import { startDeviceGame, type Sitter } from "./device-log.ts";
import type { BareView } from "./source.ts";

/** The same again, in the same colour. */
const challengeLike = ({ match: { created, seats }, seat = 0 }: BareView, level: Level): Challenge => ({
  settings: { ...termsOf(created), private: created.private },
  level,
  colour: itemAt(seats, seat).colour,
});

export async function playAgain(game: BareView, level: Level, slot: number): Promise<Result<string>> {
  if (game.seat === undefined) throw new Error("Only a player can go on to another level");
  const applicant = { name: itemAt(game.names, game.seat) };
  return playComputer(await wholeKit(game.kit), applicant, challengeLike(game, level), slot);
}

export const playAgainHere = async (game: BareView, level: Level): Promise<Result<string>> =>
  playComputerHere(await wholeKit(game.kit), challengeLike(game, level));

/** Starts a game on this device where one on the site stands, with the move that could not be sent. That one stays as it is. */
export async function goOnHere({ kit, match, names, pendingMove }: BareView): Promise<Result<string>> {
  const sitters = match.seats.map(({ seat, colour, bot }): Sitter => ({
    name: itemAt(names, seat),
    colour,
    bot,
  }));
  const facts = match.steps.map(({ event: { seq: _seq, at: _at, ...fact } }) => fact);
  return startDeviceGame((await wholeKit(kit)).rules, sitters, match.created.options, facts, pendingMove);
}
