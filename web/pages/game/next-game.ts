// The ways from one game to the next.
import type { Level } from "../../../engine/bots/levels.ts";
import { itemAt } from "../../../engine/lists.ts";
import { isSolo } from "../../../engine/match/bot-seats.ts";
import { termsOf } from "../../../engine/match/terms.ts";
import { ok, type Result } from "../../../engine/result.ts";
import {
  playComputer,
  playComputerOnDevice,
  type ComputerGame,
} from "../../components/new-game/computer-game.ts";
import { startDeviceGame, type SeatedPlayer } from "../../data/game-sources/device-log.ts";
import { gamePath } from "../../data/paths.ts";
import { joinOnArrival } from "../../data/pending-commands.ts";
import { site } from "../../data/site.ts";
import { setLastLevel } from "../../data/storage/levels.ts";
import type { GameView } from "../../table/game-view.ts";

/** Starts it, and returns its page. */
export type NextGame = (game: GameView, slot: number) => Result<string> | Promise<Result<string>>;

/** With `level`, every bot gets that level. */
const seatedPlayers = ({ match, names }: GameView, level?: Level): SeatedPlayer[] =>
  match.seats.map(({ seat, colour, bot }) => ({
    name: itemAt(names, seat),
    colour,
    bot: bot && (level ?? bot),
  }));

/** The same again, in the same colour. */
function sameGameAgainst({ match, seat = 0 }: GameView, level: ComputerGame["level"]): ComputerGame {
  const settings = { ...termsOf(match.created), private: match.created.private };
  return { settings, level, colour: itemAt(match.seats, seat).colour };
}

/** On this device, a game like this one. On the site, a seat in the rematch that has been agreed. */
export function playAgain(game: GameView, slot: number): Result<string> {
  const { kit, match, seat } = game;
  if (game.onDevice) return startDeviceGame(kit.rules, seatedPlayers(game), match.created.options);
  if (!match.rematch || seat === undefined) throw new Error("Only a player can go on to an agreed rematch");
  const { player, colour } = itemAt(match.seats, seat);
  joinOnArrival(match.rematch, player, colour);
  return ok(gamePath(match.rematch, slot));
}

/** A game like this one against the computer, at another level. */
export async function playLevel(game: GameView, slot: number, level: Level): Promise<Result<string>> {
  const { kit, match, names, seat = 0 } = game;
  if (!game.onDevice)
    return playComputer(kit, { name: itemAt(names, seat) }, sameGameAgainst(game, level), slot);
  setLastLevel(kit.rules.game, level);
  return startDeviceGame(kit.rules, seatedPlayers(game, level), match.created.options);
}

/** An offer to the site's computer would wait for as long as the network is gone, and this device has the computer too. */
export async function needsOfflineRematch({ match: { created } }: GameView): Promise<boolean> {
  if (!isSolo(created) || created.rated) return false;
  return !(await site.connectivity.unlessLost(() => site.get("health")))?.ok;
}

export const rematchOffline: NextGame = (game) => {
  const levels = game.match.seats.flatMap(({ bot }) => bot ?? []);
  return playComputerOnDevice(game.kit, sameGameAgainst(game, levels));
};

/** A game on this device from where an online one stands, with the move that could not be sent. The online one stays. */
export const continueOffline: NextGame = (game) => {
  const { kit, match, pendingMove } = game;
  const events = match.steps.map(({ event: { seq: _seq, at: _at, ...data } }) => data);
  return startDeviceGame(kit.rules, seatedPlayers(game), match.created.options, events, pendingMove);
};
