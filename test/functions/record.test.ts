import { expect, test } from "vitest";
import { parsed } from "../support/records.ts";
import { startSite } from "../support/site.ts";

test("a record is a text file whose names stay text, and it holds the secret only once the game is over", async () => {
  const { url, api } = await startSite();
  const names = ['"] [Red "x\\', "{Őz} <b>”]"];
  const game = await api.game({ people: await api.players(...names), seated: 1 });
  const download = () => fetch(`${url}/api/games/${game.id}/record`);
  expect((await (await download()).json()).error.code).toBe("not-started");

  await game.send(game.players[1], { type: "join" });
  await game.play(3);
  const during = await (await download()).text();
  await game.send(game.players[0], { type: "resign" });
  const [after, { secret }] = [await download(), await game.state()];
  expect(during).not.toContain(secret);
  expect(Object.fromEntries(after.headers)).toMatchObject({
    "content-type": "text/plain; charset=utf-8",
    "content-disposition": `attachment; filename="hexroom-${game.id}.txt"`,
  });
  expect(parsed(await after.text())).toMatchObject({
    seats: names.map((name) => ({ name })),
    proof: { secret },
  });
});

test("any origin may read a game, and be told that there is none, but nothing else", async () => {
  const { url, api } = await startSite();
  const { id } = await api.game();
  const allowed = async (path) =>
    (await fetch(`${url}/api/${path}`)).headers.get("access-control-allow-origin");
  const open = [`games/${id}`, `games/${id}/events`, `games/${id}/record`, "games/none/record"];
  const closed = [`games/${id}/chat`, "me/cookie", "me/games", "lobby"];
  expect(await Promise.all([...open, ...closed].map(allowed))).toEqual([
    ...open.map(() => "*"),
    ...closed.map(() => null),
  ]);
});
