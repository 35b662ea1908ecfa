import * as fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { findRules, GAMES } from "../../engine/games.ts";
import { fold } from "../../engine/match/evolve.ts";
import * as storeModule from "../../web/data/storage/browser-store.ts";
import { FROZEN_STORAGE, STORES } from "../support/frozen.ts";
import { TestGame } from "../support/random-games.ts";
import { damaged, expectSomeOfEach, jsonDamage, textDamage, TIMEOUT } from "./mutation.ts";

// Most stores are private to their file, so each file is loaded once more, and watched as it makes them.
const [stores, { BrowserStore }] = [new Map(), storeModule];
const making = vi.spyOn(storeModule, "BrowserStore").mockImplementation(function (kind, schema) {
  return stores.set(kind, new BrowserStore(kind, schema)).get(kind);
});
await Promise.all(STORES.map(({ file }) => import(`${file}?again`))).finally(() => making.mockRestore());

afterAll(() => void vi.unstubAllGlobals());

function itemFrom(kind, text) {
  vi.stubGlobal("localStorage", { getItem: () => text });
  return stores.get(kind).get("id");
}

/** A page shows a log that does not fold as unreadable. It could do nothing about a fold that never ends. */
function folds({ events }) {
  try {
    return Boolean(fold(findRules(GAMES, events[0].game).value, events));
  } catch {
    return false;
  }
}

const damage = fc.oneof(
  textDamage,
  jsonDamage.map((harm) => (text) => JSON.stringify(harm(JSON.parse(text)))),
);

test.for(STORES)(
  "a frozen item of the kind $kind is read, and a damaged one is read or passed over",
  { timeout: TIMEOUT },
  async ({ kind }) => {
    const valid = FROZEN_STORAGE.flatMap(([key, text]) => (key.startsWith(`hexroom.${kind}.`) ? [text] : []));
    expect(valid, "Freeze an example in test/fixtures").not.toEqual([]);
    for (const text of valid) expect({ v: 1, ...itemFrom(kind, text) }).toEqual(JSON.parse(text));
    await expectSomeOfEach(damaged(valid, damage, 200), (text) => {
      const item = itemFrom(kind, text);
      return item !== undefined && (!item.events || folds(item));
    });
  },
);

test("a stored game with an absurd count in it does not fold, and so cannot fill the memory", () => {
  const { events } = new TestGame().play(2);
  const withChange = (index, change) => ({ events: events.with(index, { ...events[index], ...change }) });
  expect(folds({ events })).toBe(true);
  expect(folds(withChange(0, { players: 1e6 }))).toBe(false);
  expect(folds(withChange(3, { position: { ...events[3].position, colours: { length: 1e9 } } }))).toBe(false);
});
