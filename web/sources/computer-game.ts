// Starting a game of one person against the computer.
import type { Level } from "../../engine/bots/levels.ts";
import { itemAt, range } from "../../engine/lists.ts";
import type { NewGame } from "../../engine/protocol/http.ts";
import { ok, type Result } from "../../engine/result.ts";
import type { Kit } from "../kit.ts";
import { newCommandId } from "../random.ts";
import { suggestName } from "../shell/fields.ts";
import { gamePath } from "../shell/routes.ts";
import { guestIn, OWN_SLOT, type Guest } from "../storage/guests.ts";
import { setUsualLevel, usualLevel } from "../storage/levels.ts";
import { startDeviceGame } from "./device-game.ts";
import { asGuest, needsJoinCode, site } from "./site.ts";

/** Creates it on the site and sits down, which starts it. Returns its id. */
export async function challengeComputer(
  { token }: Guest,
  settings: Omit<NewGame, "bots">,
  level: Level,
  colour?: string,
): Promise<Result<string>> {
  setUsualLevel(settings.game, level);
  const bots = range(settings.players - 1).map(() => level);
  const created = await site.call<{ id: string }>("POST", "games", token, { ...settings, bots });
  if (!created.ok) return created;
  const joined = await site.send(created.value.id, token, { id: newCommandId(), type: "join", colour });
  return joined.ok ? ok(created.value.id) : joined;
}

/** Asks nothing, so nothing is made public. If the site wants a join code or does not answer, the game is played on this device. Returns its page. */
export async function playComputerAtOnce({ rules, colourName }: Kit): Promise<Result<string>> {
  const [level, known] = [usualLevel(rules.game), guestIn(OWN_SLOT)];
  const settings = { game: rules.game, players: itemAt(rules.playerCounts, 0), private: true };
  const id = needsJoinCode(known !== undefined)
    ? undefined
    : await asGuest(OWN_SLOT, { name: known?.name ?? suggestName() }, (guest) =>
        challengeComputer(guest, settings, level),
      );
  if (id?.ok) return ok(gamePath(id.value));
  const sitters = rules.colours.slice(0, settings.players).map((colour, seat) => ({
    colour,
    name: known?.name ?? colourName(colour),
    bot: seat > 0 ? level : undefined,
  }));
  return startDeviceGame(rules, sitters);
}
