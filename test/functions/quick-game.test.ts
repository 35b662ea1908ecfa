import { expect, test } from "vitest";
import { Game } from "../support/api.ts";
import { startSite } from "../support/site.ts";

const TERMS = {
  game: "hextri",
  players: 2,
  clock: { kind: "fischer", initialSeconds: 600, incrementSeconds: 10 },
};

const find = async (api, player, terms = TERMS) =>
  (await api.as(player, "POST", "quick-game", terms)).body.id;

/** Asks once, and joins. The seat must still be free. */
async function ask(api, player, terms) {
  const game = new Game(api, await find(api, player, terms), []);
  expect(["accepted", "already-seated"]).toContain((await game.send(player, { type: "join" })).code);
  return game.id;
}

test.each([
  [2, 2, 0],
  [40, 2, 0],
  [40, 2, 6],
  [42, 3, 0],
  [400, 2, 0],
])(
  "all of %i who ask at once for %i players, with %i offers waiting, get a game at the first try",
  async (count, players, offers) => {
    const site = await startSite({ change: () => ({}) });
    const { api } = site;
    const terms = { ...TERMS, players };
    for (let made = 0; made < offers; made++) await api.game({ ...terms, seated: 1, listed: true });
    await site.settled();
    const people = await api.players(...Array(count).fill("Keen"));
    const ids = new Set(await Promise.all(people.map((player) => ask(api, player, terms))));
    const states = await Promise.all([...ids].map((id) => api.get(`games/${id}`)));
    expect(states.map(({ status }) => status)).toEqual(Array((count + offers) / players).fill("playing"));
  },
);

test("a player who asks twice at once gets one game, with a seat left for the next", async () => {
  const { api } = await startSite();
  const [ada, bo] = await api.players("Ada", "Bo");
  const [one, other] = await Promise.all([find(api, ada), find(api, ada)]);
  expect([other, await find(api, bo)]).toEqual([one, one]);
});

test("a seat that was kept for someone who never came is given to another", async () => {
  const site = await startSite();
  const [ada, absent, cy] = await site.api.players("Ada", "Absent", "Cy");
  const id = await ask(site.api, ada);
  await site.settled();
  expect(await find(site.api, absent)).toBe(id);
  site.skip(16_000);
  expect(await ask(site.api, cy)).toBe(id);
});

test("takes an offer with the same terms from the lobby, and no other", async () => {
  const site = await startSite();
  const { api } = site;
  const offer = await api.game({
    ...TERMS,
    options: { firstCapture: false, board: "classic" },
    seated: 1,
    listed: true,
  });
  const [ada, bo, cy] = await api.players("Ada", "Bo", "Cy");
  await site.settled();
  const rated = await ask(api, ada, { ...TERMS, rated: true });
  expect([await ask(api, bo), await ask(api, ada, { ...TERMS, rated: true })]).toEqual([offer.id, rated]);
  expect([offer.id, rated]).not.toContain(await ask(api, cy));
});

test("pairs nobody with a host who has gone, who is paired afresh on coming back", async () => {
  const site = await startSite();
  const [ada, bo] = await site.api.players("Ada", "Bo");
  const abandoned = await ask(site.api, ada);
  await site.settled();
  site.skip(61_000);
  const [one, other] = await Promise.all([ada, bo].map((player) => ask(site.api, player)));
  expect([one === other, one === abandoned]).toEqual([true, false]);
});

test("of two who wait apart because the first was away, the second is sent to the first, and never the other way", async () => {
  const site = await startSite();
  const { api } = site;
  const [ada, bo] = await api.players("Ada", "Bo");
  const first = new Game(api, await ask(api, ada), []);
  await site.settled();
  site.skip(61_000);
  const second = await ask(api, bo);
  await site.settled();
  const askAgain = () =>
    Promise.all([
      find(api, ada, { ...TERMS, waitingIn: first.id }),
      find(api, bo, { ...TERMS, waitingIn: second }),
    ]);
  expect(await askAgain()).toEqual([first.id, second]);
  await first.watcher(ada);
  await expect.poll(askAgain).toEqual([first.id, first.id]);
});
