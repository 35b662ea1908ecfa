// Starting a game of one person against the computer: on the site, or on this device if the site does not answer.
import type { Level } from "../../../engine/bots/levels.ts";
import { itemAt, range } from "../../../engine/lists.ts";
import type { NewGame, NewPlayer } from "../../../engine/protocol/http.ts";
import { ok, refused, type Result } from "../../../engine/result.ts";
import { UNREACHABLE } from "../../data/api/site-api.ts";
import { startDeviceGame } from "../../data/game-sources/device-log.ts";
import { gamePath } from "../../data/paths.ts";
import { newCommandId } from "../../data/random.ts";
import { asGuest, needsJoinCode } from "../../data/session.ts";
import { site } from "../../data/site.ts";
import { guestIn, OWN_SLOT, type Guest } from "../../data/storage/guests.ts";
import { setUsualLevel, usualLevel } from "../../data/storage/levels.ts";
import type { GameKit } from "../../games/kit.ts";
import { suggestName } from "../players/guest-fields.ts";

type Settings = Omit<NewGame, "bots">;

export interface Challenge {
  readonly settings: Settings;
  readonly level: Level;
  readonly colour?: string;
}

/** Creates it on the site and sits down, which starts it. Returns its id. */
async function challengeComputer(
  { token }: Guest,
  settings: Settings,
  level: Level,
  colour?: string,
  givenUp?: AbortSignal,
): Promise<Result<string>> {
  setUsualLevel(settings.game, level);
  const bots = range(settings.players - 1).map(() => level);
  const created = await site.call<{ id: string }>("POST", "games", token, { ...settings, bots });
  if (!created.ok) return created;
  // A game in which nobody sat down is in nobody's list.
  if (givenUp?.aborted) return refused(UNREACHABLE);
  const joined = await site.send(created.value.id, token, { id: newCommandId(), type: "join", colour });
  return joined.ok ? ok(created.value.id) : joined;
}

/** It has no clock and no rating. Returns its page. */
export function playComputerHere(kit: GameKit, { settings, level, colour }: Challenge): Result<string> {
  const { rules } = kit;
  setUsualLevel(rules.game, level);
  const sitters = rules.colours
    .toSorted((a, b) => Number(b === colour) - Number(a === colour))
    .slice(0, settings.players)
    .map((each, seat) => ({
      colour: each,
      name: guestIn(OWN_SLOT)?.name ?? kit.colourName(each),
      bot: seat > 0 ? level : undefined,
    }));
  return startDeviceGame(rules, sitters, settings.options);
}

/** On the site if it answers, and otherwise on this device, unless the game is to be rated. Returns its page. */
export async function playComputer(
  kit: GameKit,
  applicant: NewPlayer,
  challenge: Challenge,
  slot = OWN_SLOT,
): Promise<Result<string>> {
  const { settings, level, colour } = challenge;
  const onSite = (givenUp?: AbortSignal): Promise<Result<string>> =>
    asGuest(slot, applicant, (guest) => challengeComputer(guest, settings, level, colour, givenUp));
  const id =
    (await (settings.rated ? onSite() : site.connectivity.unlessLost(onSite))) ?? refused(UNREACHABLE);
  if (id.ok) return ok(gamePath(id.value, slot));
  return id.error === UNREACHABLE && !settings.rated ? playComputerHere(kit, challenge) : id;
}

/** Asks nothing, so nothing is made public. If the site wants a join code or refuses, the game is played on this device. */
export async function playComputerAtOnce(kit: GameKit): Promise<Result<string>> {
  const { game, playerCounts } = kit.rules;
  const known = guestIn(OWN_SLOT);
  const challenge = {
    settings: { game, players: itemAt(playerCounts, 0), private: true },
    level: usualLevel(game),
  };
  const path = needsJoinCode(known !== undefined)
    ? undefined
    : await playComputer(kit, { name: known?.name ?? suggestName() }, challenge);
  return path?.ok ? path : playComputerHere(kit, challenge);
}
