import { afterEach, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { BrowserStore, hasUnsavedWork } from "../../web/data/storage/browser-store.ts";

afterEach(() => void vi.unstubAllGlobals());

/** Storage that takes this many items. */
function storageFor(room, items = {}) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (Object.keys(items).length >= room) throw new Error("Full");
      items[key] = text;
    },
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(items, methods));
  return items;
}

const Note = z.object({ text: z.string() });

test("a person's work displaces the copies of games and nothing else, and a cache displaces nothing", () => {
  const items = storageFor(2, { "hexroom.opened-game.a": "{}", "hexroom.study.a": "{}" });
  const cache = new BrowserStore("cache", Note, { isCache: true });
  cache.set("a", { text: "" });
  expect([Object.keys(items), hasUnsavedWork()]).toEqual([
    ["hexroom.opened-game.a", "hexroom.study.a"],
    false,
  ]);
  new BrowserStore("work", Note).set("a", { text: "" });
  expect([Object.keys(items), hasUnsavedWork()]).toEqual([["hexroom.study.a", "hexroom.work.a"], false]);
  cache.remove("a");
});

test("what could not be saved lasts in the tab, until another tab has saved its own version", () => {
  const items = storageFor(0, { "hexroom.work.a": '{"v":1,"text":"old"}' });
  const work = new BrowserStore("work", Note);
  work.set("a", { text: "unsaved" });
  expect([work.get("a").text, work.isSaved("a"), hasUnsavedWork()]).toEqual(["unsaved", false, true]);
  items["hexroom.work.a"] = '{"v":1,"text":"of another tab"}';
  expect(work.get("a").text).toBe("of another tab");
  work.remove("a");
});
