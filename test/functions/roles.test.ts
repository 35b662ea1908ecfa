import { expect, test } from "vitest";
import { startSite } from "../support/site.ts";

// Each row lists the answers to join, move and resign.
const EXPECTED = {
  waiting: {
    mover: ["409 already-seated", "409 not-started", "409 not-started"],
    opponent: ["409 already-seated", "409 not-started", "409 not-started"],
    stranger: ["200 accepted", "403 not-seated", "403 not-seated"],
  },
  playing: {
    mover: ["409 already-seated", "200 accepted", "200 accepted"],
    opponent: ["409 already-seated", "409 not-your-turn", "200 accepted"],
    stranger: ["409 game-full", "403 not-seated", "403 not-seated"],
  },
  over: {
    mover: ["409 game-over", "409 game-over", "409 game-over"],
    opponent: ["409 game-over", "409 game-over", "409 game-over"],
    stranger: ["409 game-over", "403 not-seated", "403 not-seated"],
  },
};
const NOBODY = Array(3).fill("401 unauthenticated");

test.each(Object.keys(EXPECTED))("while a game is %s, only the allowed commands append", async (phase) => {
  const { api } = await startSite();
  const stranger = await api.player();
  const expected = { ...EXPECTED[phase], anonymous: NOBODY, impostor: NOBODY };
  const answers = {};

  for (const role of Object.keys(expected)) {
    answers[role] = [];
    for (const type of ["join", "move", "resign"]) {
      const game = await api.game(phase === "waiting" ? { players: 3, seated: 2 } : {});
      const next =
        phase === "waiting" ? { player: game.players[0], command: { move: "1@0,0/0" } } : await game.next();
      const mover = next.player;
      const opponent = game.players.find((player) => player !== mover);
      if (phase === "over") await game.send(opponent, { type: "resign" });

      const { seq } = await game.state();
      const sender = { mover, opponent, stranger, anonymous: {}, impostor: { token: mover.id } }[role];
      // Naming somebody else in the body must change nothing.
      const claim = { player: mover.id, seat: game.players.indexOf(mover) };
      const { status, code, body } = await game.send(sender, {
        ...claim,
        type,
        move: next.command.move,
        after: seq,
      });
      answers[role].push(`${status} ${code}`);

      const appended = (await game.events()).slice(seq);
      expect(appended).toEqual(body.events ?? []);
      const ownSeat = role === "stranger" ? 2 : game.players.indexOf(sender);
      expect(appended.filter(({ seat = ownSeat }) => seat !== ownSeat)).toEqual([]);
    }
  }
  expect(answers).toEqual(expected);
});
