import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { Game } from "../support/api.ts";
import { Championship, seatAll } from "../support/championship.ts";
import { block, offer, unblock } from "../support/relations.ts";
import { startSite } from "../support/site.ts";

const JOIN = { type: "join" };
const REMATCH = { type: "offer", offer: "rematch" };

async function siteOfFour(options) {
  const site = await startSite(options);
  const [ada, troll, cy, di] = await site.api.players("Ada", "Troll", "Cy", "Di");
  return { ...site, ada, troll, cy, di };
}

/** Each gives the code of the answer to a command. */
const TRANSPORTS = {
  HTTP: async (game, player, command) => (await game.send(player, command)).code,
  async socket({ api, id }, { token }, command) {
    const socket = await api.socket();
    socket.send({ action: "command", game: id, token, command: { id: randomUUID(), ...command } });
    const answer = () => socket.messages.find(({ type }) => type === "accepted" || type === "refused");
    await expect.poll(answer).toBeDefined();
    return answer().error?.code ?? "accepted";
  },
};

async function finishedGame(api, people) {
  const game = await api.game({ people });
  await game.send(people[0], { type: "resign" });
  return game;
}

test("neither of the two can challenge the other, and only the blocker is told why", async () => {
  const { api, ada, troll } = await siteOfFour();
  const challenge = (player, { id }) =>
    api.as(player, "POST", "games", { game: "tantrix", players: 2, opponent: id });
  await block(api, ada, troll);
  const refusal = await challenge(troll, ada);
  expect([refusal.status, refusal.code, (await challenge(ada, troll)).code]).toEqual([
    403,
    "player-unavailable",
    "you-block",
  ]);
  expect(JSON.stringify(refusal.body)).not.toMatch(/block/i);
  await unblock(api, ada, troll);
  expect((await challenge(troll, ada)).status).toBe(201);
});

describe.each(Object.entries(TRANSPORTS))("by %s", (_, send) => {
  test.each([
    ["an offer in the lobby", ({ ada }) => ({ people: [ada], listed: true })],
    ["an invitation link", ({ ada }) => ({ people: [ada], private: true })],
    ["a link whose creator has not sat down yet", ({ ada }) => ({ people: [ada], seated: 0 })],
    ["someone else's game for three", ({ ada, di }) => ({ people: [di, ada], players: 3 })],
  ])("a blocked player cannot join %s, and another can", async (_name, settingsOf) => {
    const site = await siteOfFour();
    const { api, ada, troll, cy } = site;
    const game = await api.game(settingsOf(site));
    await block(api, ada, troll);
    expect([await send(game, troll, JOIN), await send(game, cy, JOIN)]).toEqual([
      "seat-unavailable",
      "accepted",
    ]);
  });

  test("the blocker cannot join them either, and a game that the blocker has left is open again", async () => {
    const { api, ada, troll, cy } = await siteOfFour();
    await block(api, ada, troll);
    expect(await send(await offer(api, troll), ada, JOIN)).toBe("you-block");
    const game = await api.game({ people: [ada, cy], players: 3 });
    await game.send(ada, { type: "leave" });
    expect(await send(game, troll, JOIN)).toBe("accepted");
  });

  test("neither can offer or accept a rematch", async () => {
    const site = await siteOfFour();
    const { api, ada, troll } = site;
    const [quiet, offered] = [await finishedGame(api, [ada, troll]), await finishedGame(api, [ada, troll])];
    await offered.send(ada, REMATCH);
    await site.stopBackground();
    await block(api, ada, troll);
    expect([
      await send(quiet, troll, REMATCH),
      await send(quiet, ada, REMATCH),
      await send(offered, troll, REMATCH),
      await send(offered, troll, { type: "accept", offer: "rematch" }),
    ]).toEqual(["player-unavailable", "you-block", "player-unavailable", "player-unavailable"]);
  });

  test("a join that was accepted before the block gets its first answer again", async () => {
    const { api, ada, troll } = await siteOfFour();
    const game = await offer(api, ada);
    const command = { id: randomUUID(), ...JOIN };
    await send(game, troll, command);
    await block(api, ada, troll);
    expect(await send(game, troll, command)).toBe("accepted");
  });
});

test("of two who join a game for three at the same moment, only one gets a seat", async () => {
  // Both requests have read the game before either goes on.
  const waiting = [];
  let isRacing = false;
  const change = ({ relations }) => ({
    relations: {
      ...relations,
      async find(players) {
        if (isRacing && waiting.length < 2)
          await new Promise((resolve) => waiting.push(resolve) === 2 && waiting.map((go) => go()));
        return relations.find(players);
      },
    },
  });
  const { api, ada, troll, cy } = await siteOfFour({ change });
  await block(api, ada, troll);
  const game = await api.game({ people: [cy], players: 3 });
  isRacing = true;
  const answers = await Promise.all([ada, troll].map((player) => game.send(player, JOIN)));
  expect([waiting.length, answers.filter(({ code }) => code === "accepted").length]).toEqual([2, 1]);
});

describe("what is pending at the block", () => {
  const pendingOf = async (api, player) => {
    const { games, rematches } = await api.get("me/games", player);
    return [...games, ...rematches].map(({ id }) => id);
  };

  test("goes away, whoever has asked, and other players' challenges stay", async () => {
    const { api, ada, troll, cy, settled } = await siteOfFour();
    for (const people of [
      [ada, troll],
      [troll, ada],
    ]) {
      for (const seated of [0, 1]) await api.game({ people, seated, opponent: people[1].id });
      await (await finishedGame(api, people)).send(people[0], REMATCH);
      const agreed = await finishedGame(api, people);
      for (const player of people) await agreed.send(player, REMATCH);
    }
    const kept = await api.game({ people: [cy], opponent: ada.id });
    await settled();
    expect(await pendingOf(api, troll)).toHaveLength(7);
    await block(api, ada, troll);
    await settled();
    expect([await pendingOf(api, ada), await pendingOf(api, troll)]).toEqual([[kept.id], []]);
  });

  test.each([
    ["hosts it cancels", ["ada", "troll"], { type: "cancelled" }, "game-over"],
    ["has joined it leaves", ["troll", "ada"], { type: "left", seat: 1 }, "accepted"],
    ["is a guest like the other leaves", ["di", "troll", "ada"], { type: "left", seat: 2 }, "accepted"],
  ])("in an offer for three or four, a blocker who %s", async (_, names, last, answer) => {
    const site = await siteOfFour();
    const { api, ada, troll, cy, settled } = site;
    const people = names.map((name) => site[name]);
    const game = await api.game({ people, players: people.length + 1, listed: true });
    await settled();
    await block(api, ada, troll);
    await settled();
    expect((await game.events()).at(-1)).toMatchObject(last);
    expect([(await game.send(cy, JOIN)).code, await pendingOf(api, ada)]).toEqual([answer, []]);
  });

  test("goes away also if it is stored just after the block", async () => {
    let meanwhile;
    const change = ({ relations }) => ({
      relations: {
        ...relations,
        async find(players) {
          const found = await relations.find(players);
          await [meanwhile, (meanwhile = undefined)][0]?.();
          return found;
        },
      },
    });
    const { api, ada, troll, settled } = await siteOfFour({ change });
    meanwhile = () => block(api, ada, troll).then(settled);
    const challenge = await api.game({ people: [troll], seated: 0, opponent: ada.id });
    await settled();
    expect((await challenge.events()).at(-1)).toMatchObject({ type: "cancelled", player: ada.id });
  });
});

test("a game in progress goes on, and its moves read no lists", async () => {
  let reads = 0;
  const change = ({ relations }) => ({
    relations: {
      ...relations,
      find: (players) => ((reads += 1), relations.find(players)),
      of: (player) => ((reads += 1), relations.of(player)),
    },
  });
  const { api, ada, troll, settled } = await siteOfFour({ change });
  const game = await api.game({ people: [ada, troll] });
  await block(api, ada, troll);
  await settled();
  const before = reads;
  await game.play(6);
  await settled();
  expect([before > 0, reads - before, (await game.state()).status]).toEqual([true, 0, "playing"]);
});

test("a championship's fixture is played, whether the block is from before its pairing or after", async () => {
  const { api, ada, troll, settled } = await siteOfFour();
  await block(api, ada, troll);
  const [fixture] = await (await Championship.open(api, [ada, troll])).start();
  await settled();
  await block(api, troll, ada);
  await settled();
  expect((await (await seatAll(fixture)).state()).status).toBe("playing");
});

describe("Quick game", () => {
  const TERMS = { game: "tantrix", players: 2 };
  const ask = async (api, player, more) =>
    (await api.as(player, "POST", "quick-game", { ...TERMS, ...more })).body.id;

  /** The first answer must be a game that the player can join. */
  async function sitDown(api, player, more) {
    const id = await ask(api, player, more);
    expect((await new Game(api, id).send(player, JOIN)).code).toBe("accepted");
    return id;
  }

  test.each(["ada", "troll"])(
    "keeps the two apart when %s waits first, and both find others",
    async (name) => {
      const site = await siteOfFour();
      const { api, ada, troll, cy, di, settled } = site;
      const [first, second] = name === "ada" ? [ada, troll] : [troll, ada];
      await block(api, ada, troll);
      const ids = [];
      for (const player of [first, second]) {
        ids.push(await sitDown(api, player));
        await settled();
      }
      expect(ids[0]).not.toBe(ids[1]);
      expect([
        await ask(api, first, { waitingIn: ids[0] }),
        await ask(api, second, { waitingIn: ids[1] }),
      ]).toEqual(ids);
      expect([await sitDown(api, cy), await sitDown(api, di)]).toEqual(ids);
    },
  );

  test("sends two who ask at once to different games, before either has joined", async () => {
    const { api, ada, troll } = await siteOfFour();
    await block(api, ada, troll);
    const ids = await Promise.all([ada, troll].map((player) => ask(api, player)));
    expect(ids[0]).not.toBe(ids[1]);
    for (const [index, player] of [ada, troll].entries())
      expect((await new Game(api, ids[index]).send(player, JOIN)).code).toBe("accepted");
  });

  test("moves a waiting player past a blocked player's offer to another's", async () => {
    const { api, ada, troll, cy, settled } = await siteOfFour();
    await block(api, ada, troll);
    const waitingIn = await sitDown(api, ada);
    await offer(api, troll);
    const { id } = await offer(api, cy);
    await settled();
    expect(await ask(api, ada, { waitingIn })).toBe(id);
  });

  test("does not name a game again whose join has been refused", async () => {
    const { api, ada, troll, cy, settled } = await siteOfFour();
    await block(api, ada, troll);
    const game = new Game(api, await sitDown(api, cy, { players: 3 }));
    await settled();
    expect(await ask(api, troll, { players: 3 })).toBe(game.id);
    await game.send(ada, JOIN);
    expect((await game.send(troll, JOIN)).code).toBe("seat-unavailable");
    expect(await sitDown(api, troll, { players: 3 })).not.toBe(game.id);
  });

  test("gives a crowd with many blocks a seat each at the first try", async () => {
    const { api } = await startSite();
    const people = await api.players(...range(24).map(String));
    const [even, odd] = [0, 1].map((rest) => people.filter((_, index) => index % 2 === rest));
    await Promise.all(
      even.map(async (player) => {
        for (const other of odd) await block(api, player, other);
      }),
    );
    const ids = await Promise.all(people.map((player) => sitDown(api, player)));
    const gamesOfEven = new Set(ids.filter((_, index) => index % 2 === 0));
    expect(ids.filter((id, index) => index % 2 === 1 && gamesOfEven.has(id))).toEqual([]);
  });
});
