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

const OTHER_COMMANDS = [
  { type: "leave" },
  { type: "cancel" },
  { type: "set-bot", seat: 2, level: 1 },
  { type: "abort" },
  ...["offer", "accept", "decline"].flatMap((type) =>
    ["draw", "takeback", "rematch"].map((offer) => ({ type, offer })),
  ),
];

// In each game that has started, the host has made every offer that can be made.
const APPENDING = {
  waiting: { host: ["leave", "cancel", "set-bot 2 1"], guest: ["leave"] },
  playing: {
    host: ["decline draw", "decline takeback"],
    guest: ["offer draw", "accept draw", "accept takeback", "decline draw", "decline takeback"],
  },
  over: { host: ["decline rematch"], guest: ["offer rematch", "accept rematch", "decline rematch"] },
};

test.each(Object.keys(APPENDING))(
  "while a game is %s, only its players leave, seat bots, offer and answer",
  async (phase) => {
    const { api } = await startSite();
    const [host, guest, stranger] = await api.players("Host", "Guest", "Stranger");
    async function newGame() {
      const game = await api.game({ people: [host, guest], players: phase === "waiting" ? 3 : 2 });
      if (phase !== "waiting") await game.play(2);
      if (phase === "over") await game.send(guest, { type: "resign" });
      for (const offer of ["draw", "takeback", "rematch"]) await game.send(host, { type: "offer", offer });
      return game;
    }

    const appending = {};
    let game = await newGame();
    for (const [role, sender] of Object.entries({ host, guest, stranger, anonymous: {} })) {
      for (const command of OTHER_COMMANDS) {
        const { seq } = await game.state();
        const { status } = await game.send(sender, { player: guest.id, seat: 1, ...command });
        expect((await game.state()).seq > seq).toBe(status === 200);
        if (status !== 200) continue;
        (appending[role] ??= []).push(Object.values(command).join(" "));
        game = await newGame();
      }
    }
    expect(appending).toEqual(APPENDING[phase]);
  },
);
