import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { cliServices } from "../../cli/site-tables/services.ts";
import { submitHostAction } from "../../functions/moderation/commands.ts";
import { MODERATION_STREAM } from "../../functions/moderation/stream.ts";
import { withRepositories } from "../../functions/services.ts";

/** Does what a command of the host does, on either host. */
export async function asHost({ tables }, action) {
  expect(await submitHostAction(cliServices(tables), action)).toMatchObject({ ok: true });
}

/** Stores an action's events, and fails before they have taken effect. */
export async function crashAfterAppend({ tables, recordAppend }, action) {
  const services = cliServices(tables);
  async function append(...args) {
    await services.events.append(...args);
    throw new Error("crashed");
  }
  const crashing = withRepositories({ ...services, events: { ...services.events, append } });
  await expect(submitHostAction(crashing, action)).rejects.toThrow("crashed");
  recordAppend?.(MODERATION_STREAM);
}

export class Moderator {
  constructor(api, player) {
    Object.assign(this, player, { api });
  }

  static async appoint(site, name = "Mo", joinCode) {
    const player = await site.api.player(name, joinCode);
    await asHost(site, { type: "appoint", player: player.id });
    return new Moderator(site.api, player);
  }

  send(command) {
    return this.api.as(this, "POST", "moderation/commands", { id: randomUUID(), reason: "Rude", ...command });
  }

  /** Sends a command that must be accepted. */
  async act(command) {
    const { status, body } = await this.send(command);
    expect(status, JSON.stringify(body)).toBe(200);
    return body;
  }

  async reports() {
    return (await this.api.pages("moderation/reports", this)).flatMap(({ reports }) => reports);
  }

  async log(player) {
    const pages = await this.api.pages(`moderation/log${player ? `?player=${player.id}` : ""}`, this);
    return pages.flatMap(({ entries }) => entries);
  }
}

export const sendReport = (api, reporter, reported, fields) =>
  api.as(reporter, "POST", "reports", { player: reported.id, text: "Please look", ...fields });

/** Uses every route of moderation, and lets the worker finish what a crash has left. */
export async function useModeration(site) {
  const { api, settled } = site;
  const mo = await Moderator.appoint(site);
  const game = await api.game();
  const [reporter, troll] = game.players;
  const said = [];
  for (const text of ["rude", "ruder"]) said.push((await game.say(troll, text)).body.message.id);
  const { id } = (await sendReport(api, reporter, troll, { game: game.id, message: said[0] })).body;
  expect(await mo.reports()).toMatchObject([{ id, around: [{ text: "rude" }, { text: "ruder" }] }]);
  expect(await api.get("moderation/report-count", mo)).toEqual({ count: 1 });
  expect((await api.get(`moderation/reports/${id}/chat`, mo)).messages).toHaveLength(2);
  await mo.act({ type: "remove-message", game: game.id, message: said[0] });
  await mo.act({ type: "mute", player: troll.id, minutes: 5 });
  await mo.act({ type: "close-report", report: id });

  await crashAfterAppend(site, { type: "remove-message", game: game.id, message: said[1] });
  await crashAfterAppend(site, { type: "reset-name", player: troll.id });
  await settled();
  await expect.poll(() => game.chat(reporter)).toEqual([]);
  await expect.poll(async () => (await api.get("me", troll)).player.name).toBe("Anonymous");
  expect(await mo.log(troll)).toHaveLength(5);
}
