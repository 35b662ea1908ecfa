import { expect } from "vitest";

const change =
  (method, list) =>
  async (api, player, { id }) =>
    (await api.as(player, method, `me/${list}/${id}`)).code;

/** Each returns the code of its answer. */
export const follow = change("PUT", "following");
export const unfollow = change("DELETE", "following");
export const block = change("PUT", "blocking");
export const unblock = change("DELETE", "blocking");

export async function listsOf(api, player) {
  const { following, blocking } = await api.get("me", player);
  return { following, blocking };
}

/** A game for two in the lobby, in which this player waits. */
export const offer = (api, host, settings) => api.game({ people: [host], listed: true, ...settings });

/** Makes every call that follows and blocks need, on either host. */
export async function useRelations({ api, settled }) {
  const [host, fan] = await api.players("Host", "Fan");
  expect(await follow(api, fan, host)).toBe("accepted");
  await settled();
  const socket = await api.topicSocket({ topic: "me", token: fan.token });
  const offered = await offer(api, host);
  expect(await socket.take("followed-offer")).toMatchObject({ player: host.id, card: { id: offered.id } });
  await offered.send(host, { type: "cancel" });

  const challenge = await api.game({ people: [fan], opponent: host.id });
  await settled();
  expect(await block(api, host, fan)).toBe("accepted");
  await expect.poll(async () => (await challenge.state()).status).toBe("over");
  expect([await unblock(api, host, fan), await unfollow(api, fan, host)]).toEqual(["accepted", "accepted"]);
  await settled();
}
