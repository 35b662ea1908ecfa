// How a handover merges what arrives with what the new address has. test/browser/moving.test.ts has the journey.
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { earlierGuests, guestIn } from "../../web/data/storage/guests.ts";
import { newKeyPair, seal, unseal } from "../../web/pages/handover/encryption.ts";
import { exportItems, importItems } from "../../web/pages/handover/items.ts";
import { MERGE_RULES } from "../../web/pages/handover/merge-rules.ts";
import { STORES } from "../support/frozen.ts";

const OLD = "https://old.example.org";

let items;
let isFullFor;

beforeEach(() => {
  items = Object.create({
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (isFullFor(key)) throw new Error("Full");
      items[key] = text;
    },
  });
  isFullFor = () => false;
  vi.stubGlobal("localStorage", items);
});
// What could not be saved outlasts the storage.
afterEach(() => MERGE_RULES.forEach(({ store }) => store.ids().forEach((id) => store.remove(id))));
afterAll(() => void vi.unstubAllGlobals());

const storeOf = (kind) => MERGE_RULES.find(({ store }) => store.kind === kind).store;
const arrive = (kind, id, item, from = OLD) => importItems(from, [{ kind, id, item }]);

function afterConflict(kind, id, here, arriving) {
  storeOf(kind).set(id, here);
  arrive(kind, id, arriving);
  return storeOf(kind).all();
}

const study = (text) => ({ path: "/watch/tantrix/study", text, savedAt: 1 });
const game = (...moves) => ({ secret: "0".repeat(64), names: [], events: moves.map((move) => ({ move })) });
const guest = (id, more) => ({ id, name: id, token: `token-${id}`, slot: 1, since: 5, ...more });
const guestsArrive = (...all) =>
  importItems(
    OLD,
    all.map((item) => ({ kind: "guest", id: item.id, item })),
  );
const players = () => [
  guestIn(1)?.id,
  earlierGuests(1)
    .map(({ id }) => id)
    .toSorted(),
];

test("every kind of item goes along, but for those that belong to their address", () => {
  const carried = MERGE_RULES.map(({ store }) => store.kind);
  expect([...carried, "handover", "push-subscription"].toSorted()).toEqual(
    STORES.map(({ kind }) => kind).toSorted(),
  );
});

test("a browser that has only looked in has nothing to hand over", () => {
  storeOf("first-visit").set("all", { hadPatterns: false });
  expect(exportItems()).toEqual([]);
});

test("an item that its schema refuses, or of an unknown kind, is not stored, and an unreadable one is not replaced", () => {
  items["hexroom.level.tantrix"] = '{"v":2}';
  arrive("level", "tantrix", { level: 2 });
  arrive("level", "hextri", { level: 99 });
  arrive("handover", "https://other.example.org", { items: {} });
  expect({ ...items }).toEqual({
    "hexroom.level.tantrix": '{"v":2}',
    [`hexroom.handover.${OLD}`]: expect.any(String),
  });
});

test("two studies, boards or drafts under one id are both kept", () => {
  const studies = afterConflict("study", study("").path, study("Here"), study("There"));
  expect(studies).toMatchObject([
    study("Here"),
    { text: "There", path: expect.stringMatching(/^\/study\//) },
  ]);
  const board = (q) => ({ name: "Ring", hexes: [{ q, r: 0, value: 1 }] });
  expect(afterConflict("hextri-board", "Ring", board(0), board(1))).toEqual([
    board(0),
    { ...board(1), name: "Ring (2)" },
  ]);
  expect(afterConflict("draft", "record", { text: "a" }, { text: "b" })).toEqual([{ text: "a\n\nb" }]);
});

test("progress is added up, and a setting that was chosen here stays", () => {
  expect(afterConflict("lessons", "tantrix", { done: ["a"] }, { done: ["b", "a"] })).toEqual([
    { done: ["a", "b"] },
  ]);
  expect(afterConflict("tactics", "hextri", { solved: ["a"] }, { solved: ["b"] })).toEqual([
    { solved: ["a", "b"] },
  ]);
  expect(afterConflict("daily-puzzle", "days", { solved: [2] }, { solved: [1, 2], revealed: 3 })).toEqual([
    { solved: [2, 1], revealed: 3 },
  ]);
  const puzzle = { id: "p", laid: [], hints: 0, savedAt: 1 };
  const solved = afterConflict("puzzle", "p", { ...puzzle, hints: 2 }, { ...puzzle, solution: ["x"] });
  expect(solved).toEqual([{ ...puzzle, hints: 2, solution: ["x"] }]);
  const settings = afterConflict("settings", "all", { theme: "light" }, { theme: "dark", sound: false });
  expect(settings).toMatchObject([{ theme: "light", sound: false }]);
});

test.each([
  [["a", "b"], ["a"], [["a", "b"]]],
  [["a"], ["a", "b"], [["a", "b"]]],
  [
    ["a", "b"],
    ["a", "c"],
    [
      ["a", "b"],
      ["a", "c"],
    ],
  ],
])("a device game with the moves %j here and %j there becomes %j", (here, there, kept) => {
  const summary = {
    path: "/device/g",
    game: "tantrix",
    names: [],
    colours: [],
    scores: [],
    status: "playing",
    seenAt: 1,
  };
  storeOf("own-game").set(summary.path, summary);
  expect(afterConflict("device-game", "g", game(...here), game(...there))).toEqual(
    kept.map((moves) => game(...moves)),
  );
  expect(storeOf("own-game").ids()).toEqual(
    storeOf("device-game")
      .ids()
      .map((id) => `/device/${id}`),
  );
});

test("a later change at the old address arrives, unless the item has been deleted here", () => {
  const { path } = study("");
  arrive("study", path, study("First"));
  arrive("study", path, study("Second"));
  expect(storeOf("study").all()).toEqual([study("Second")]);
  storeOf("study").remove(path);
  arrive("study", path, study("Third"));
  arrive("study", path, study("Third"), "https://older.example.org");
  expect(storeOf("study").all()).toEqual([]);
});

test("settings that have not been touched here follow a later change at the old address", () => {
  arrive("settings", "all", { v: 1, theme: "dark" });
  arrive("settings", "all", { v: 1, theme: "light" });
  expect(storeOf("settings").all()).toMatchObject([{ theme: "light" }]);
});

test("what did not fit comes again at the next visit", () => {
  isFullFor = (key) => key.includes(".study.");
  arrive("study", "/study/1", study("Large"));
  // The tab is closed.
  storeOf("study").remove("/study/1");
  isFullFor = () => false;
  arrive("study", "/study/1", study("Large"));
  expect(items).toHaveProperty(["hexroom.study./study/1"]);
});

test("the old address's player plays here, and all others become earlier players", () => {
  storeOf("guest").set("here", guest("here", { since: Date.now() + 1e9 }));
  storeOf("guest").set("second-here", guest("second-here", { slot: 2 }));
  guestsArrive(guest("playing"), guest("earlier", { since: 4 }), guest("second", { slot: 2 }));
  expect([players(), guestIn(2).id]).toEqual([["playing", ["earlier", "here", "second-here"]], "second"]);
});

test("a browser that was signed out at the old address neither signs in nor signs out here", () => {
  guestsArrive(guest("out", { isInactive: true }));
  expect(players()).toEqual([undefined, ["out"]]);
  storeOf("guest").set("here", guest("here", { since: 6 }));
  guestsArrive(guest("later", { isInactive: true, since: 99 }));
  expect(players()).toEqual(["here", ["later", "out"]]);
});

test("a player keeps the token that they have here, and a sign-out here outlasts a change at the old address", () => {
  storeOf("guest").set("ada", guest("ada", { token: "newer" }));
  guestsArrive(guest("ada"));
  expect(guestIn(1).token).toBe("newer");
  storeOf("guest").remove("ada");
  guestsArrive(guest("ada", { since: 6 }));
  expect(players()).toEqual([undefined, []]);
});

test("a part opens only with the key that it was sealed to", () => {
  const [keys, others] = [newKeyPair(), newKeyPair()];
  const sealed = seal("SGV4cm9vbQ", keys.publicKey);
  expect(unseal(sealed, keys.secretKey)).toBe("SGV4cm9vbQ");
  expect(() => unseal(sealed, others.secretKey)).toThrow("tag");
});
