import { expect } from "vitest";

const heardBy = ({ messages }) => messages.flatMap(({ message, card }) => message?.text ?? card?.id ?? []);

/**
 * A device watches a private game, follows its player's games and has used every function. Then `revoke` takes
 * its token away. From that moment it must hear nothing, read nothing and do nothing.
 */
export async function expectCutOffAtOnce({ api, settled }, revoke) {
  const people = await api.players("Ada", "Bo");
  const [ada, bo] = people;
  const game = await api.game({ people, private: true });
  const device = (await api.as({}, "POST", "recoveries", (await api.as(ada, "POST", "me/recovery")).body))
    .body;
  const listen = async (who) => [
    await game.watcher(who, true),
    await api.topicSocket({ topic: "me", token: who.token }),
  ];
  const [[watching, following], [witness, witnessOfCards]] = [await listen(device), await listen(bo)];
  // Requests at the same time are handled by several instances, each of which then has the token in its cache.
  const readAtOnce = () =>
    Promise.all([1, 2, 3, 4].map(async () => (await api.as(device, "GET", "me/games")).code));
  expect(new Set(await readAtOnce())).toEqual(new Set(["accepted"]));
  await game.say(bo, "before");
  await watching.take("chat");
  await settled();

  await revoke(ada);
  await game.say(bo, "after");
  const later = await api.game({ people: [bo, ada], private: true, seated: 1, opponent: ada.id });
  await settled();
  await expect
    .poll(() => [...heardBy(witness), ...heardBy(witnessOfCards)])
    .toEqual(expect.arrayContaining(["after", later.id]));
  watching.send({
    action: "command",
    game: game.id,
    token: device.token,
    command: { id: "too-late", type: "resign" },
  });
  expect((await watching.take("refused")).error.code).toMatch(/^(unauthenticated|banned)$/);
  expect([heardBy(watching), heardBy(following).includes(later.id)]).toEqual([["before"], false]);
  expect(await readAtOnce()).not.toContain("accepted");
  expect((await api.as(device, "GET", `games/${game.id}/chat`)).body.messages ?? []).toEqual([]);
}
