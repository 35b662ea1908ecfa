// `handleCommand` on a small decider of its own: a counter that may not pass 3.
import { describe, expect, test } from "vitest";
import { refuse } from "../../engine/protocol/errors.ts";
import { ok } from "../../engine/result.ts";
import { eventStore } from "../../functions/event-store/event-store.ts";
import { handleCommand } from "../../functions/event-store/handle-command.ts";
import { Repository } from "../../functions/event-store/repository.ts";
import { ADAPTERS } from "../support/tables.ts";

const counter = {
  initialState: { seq: 0, total: 0 },
  decide({ seq, total }, amount, at) {
    if (total + amount > 3) return refuse("bad-request", "Too much.");
    return ok(amount === 0 ? [] : [{ seq: seq + 1, at, amount }]);
  },
  evolve({ total }, { seq, amount }) {
    if (!Number.isInteger(amount)) throw new Error("Cannot fold");
    return { seq, total: total + amount };
  },
};

describe.each(Object.keys(ADAPTERS))("on %s", (adapter) => {
  /** Each function that `newFunction` makes has a cache of its own. */
  async function open() {
    const store = eventStore(await ADAPTERS[adapter]());
    function newFunction(own = store) {
      const repository = new Repository(own, counter, { streams: 10, events: 100 });
      return (command, id) =>
        handleCommand(
          repository,
          { streamId: "s", command, metadata: { player: "p", command: id } },
          () => 7,
        );
    }
    const amounts = async () =>
      (await store.readAfter("s", 0)).flatMap(({ events }) => events.map(({ amount }) => amount));
    return { store, newFunction, amounts };
  }

  test("a command's events are stored, and returned with the state after them", async () => {
    const { newFunction, amounts } = await open();
    expect((await newFunction()(2)).value).toMatchObject({
      events: [{ seq: 1, at: 7, amount: 2 }],
      stream: { version: 1, state: { total: 2 } },
      didAppend: true,
    });
    expect(await amounts()).toEqual([2]);
  });

  test("an event that cannot be folded is not stored, and the stream goes on", async () => {
    const { newFunction, amounts } = await open();
    const send = newFunction();
    await send(1);
    await expect(send(0.5)).rejects.toThrow("Cannot fold");
    expect((await newFunction()(1)).value.stream.state.total).toBe(2);
    expect(await amounts()).toEqual([1, 1]);
  });

  test("commands that race are decided one after the other", async () => {
    const { newFunction, amounts } = await open();
    const results = await Promise.all([1, 1, 1, 1, 1].map((amount) => newFunction()(amount)));
    expect([results.filter((result) => result.ok).length, await amounts()]).toEqual([3, [1, 1, 1]]);
  });

  test("a repeated id gets its first events, and nothing new to push", async () => {
    const { newFunction, amounts } = await open();
    const { events } = (await newFunction()(1, "id")).value;
    expect((await newFunction()(2, "id")).value).toMatchObject({ events, didAppend: false });
    expect(await amounts()).toEqual([1]);
  });

  test("a function whose cache is behind neither refuses nor accepts by it", async () => {
    const { newFunction } = await open();
    const [behind, other] = [newFunction(), newFunction()];
    await behind(3);
    await other(-3);
    expect((await behind(1)).ok).toBe(true);
    await other(2);
    expect((await behind(1)).ok).toBe(false);
  });

  test("a command with nothing to do stores nothing", async () => {
    const { newFunction, amounts } = await open();
    expect([(await newFunction()(0)).value, await amounts()]).toMatchObject([
      { events: [], didAppend: false },
      [],
    ]);
  });

  test("a failed write leaves nothing in the cache", async () => {
    const { store, newFunction } = await open();
    let isFull = false;
    const send = newFunction({
      ...store,
      append: (...args) => (isFull ? Promise.reject(new Error("Full")) : store.append(...args)),
    });
    await send(1);
    isFull = true;
    await expect(send(1, "id")).rejects.toThrow("Full");
    isFull = false;
    expect((await send(1, "id")).value).toMatchObject({ didAppend: true, stream: { version: 2 } });
  });
});
