import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { expect } from "vitest";

/** Two people who play game after game, by socket or by HTTP, and remember all that the site has told them. */
export class BusyPlayers {
  /** By game: the commands that were accepted, and the events that came in answers and pushes. */
  told = new Map();
  resent = 0;
  #game;
  #unanswered;

  constructor(api, people, { game, by }) {
    Object.assign(this, { api, people, kind: game, by });
  }

  /** Plays until the site fails or is gone, and then throws. A command that was cut off is first sent again. */
  async play(onMove) {
    const socket = await this.api.socket();
    socket.raw.on("message", (data) => {
      const { game, events } = JSON.parse(String(data));
      if (events) this.told.get(game).events.push(...events);
    });
    if (this.#unanswered) this.resent += 1;
    for (; ; this.#game = undefined) {
      const game = (this.#game ??= await this.api.game({
        game: this.kind,
        people: this.people,
        rated: true,
      }));
      if (!this.told.has(game.id)) this.told.set(game.id, { game, accepted: [], events: [] });
      const { accepted, events } = this.told.get(game.id);
      socket.send({
        action: "watch",
        game: game.id,
        after: accepted.at(-1)?.seq ?? 0,
        token: this.people[0].token,
      });
      while ((this.#unanswered ??= await this.#next(game, accepted.length))) {
        const { player, command } = this.#unanswered;
        const seq = await (this.by === "socket"
          ? bySocket(socket, game, player, command)
          : byHttp(events, game, player, command));
        accepted.push({ ...command, seq });
        this.#unanswered = undefined;
        if (command.type === "move") onMove();
      }
    }
  }

  /** Random moves seldom end a duel, so someone gives up in time. */
  async #next(game, made) {
    const next = await game.next(made);
    return next && made >= 60 ? { ...next, command: { id: randomUUID(), type: "resign" } } : next;
  }
}

async function byHttp(heard, game, player, command) {
  const { code, body } = await game.send(player, command);
  expect(code).toBe("accepted");
  heard.push(...body.events);
  return body.events.at(-1).seq;
}

async function bySocket(socket, game, { token }, command) {
  socket.send({ action: "command", game: game.id, token, command });
  for (;;) {
    const answer = socket.messages.find(({ id, type }) => id === command.id || !type);
    if (answer) {
      // The gateway's own error has no type.
      if (!answer.type) throw Object.assign(new Error(answer.message), { code: "SERVER_FAULT" });
      expect(answer).toMatchObject({ type: "accepted" });
      return answer.seq;
    }
    const [data] = await Promise.race([once(socket.raw, "message"), socket.closed.then(() => [])]);
    if (!data) throw Object.assign(new Error("The socket has closed"), { code: "ECONNRESET" });
  }
}
