import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { Game } from "./api.ts";

/** A championship through the API. Its first player is the organiser. */
export class Championship {
  static async open(api, people, { entered = people, ...settings } = {}) {
    const made = await api.as(people[0], "POST", "championships", {
      name: "Winter Cup",
      game: "tantrix",
      ...settings,
    });
    expect(made.status).toBe(201);
    const championship = Object.assign(new Championship(), { api, people, id: made.body.id });
    for (const person of entered)
      expect((await championship.send(person, { type: "enter" })).status).toBe(200);
    return championship;
  }

  send(player, command) {
    return this.api.as(player, "POST", `championships/${this.id}/commands`, { id: randomUUID(), ...command });
  }

  page() {
    return this.api.get(`championships/${this.id}`);
  }

  /** Enters a result for each unfinished game, as if it had been played at a table. The first seat wins. */
  async enterResults() {
    const { fixtures, pointsAGame } = await this.page();
    for (const { game } of fixtures.filter(({ result }) => !result)) {
      const command = { type: "correct", game, points: [pointsAGame, 0], reason: "Played at a table" };
      expect((await this.send(this.people[0], command)).code).toBe("accepted");
    }
    return this.page();
  }

  /** Returns its games. They exist once its reactors have run. */
  async start() {
    const { body } = await this.send(this.people[0], { type: "start" });
    const personOf = (player) => this.people.find(({ id }) => id === player);
    return body.fixtures.map(({ game, players }) => new Game(this.api, game, players.map(personOf)));
  }
}

export async function seatAll(game) {
  for (const player of game.players)
    expect((await game.send(player, { type: "join" })).code).toBe("accepted");
  return game;
}
