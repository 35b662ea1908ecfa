import { expect, onTestFinished, test, vi } from "vitest";
import { ok } from "../../engine/result.ts";
import { ChatLog } from "../../web/data/chat/chat-log.ts";

const message = (at) => ({ id: `m${at}`, room: "lobby", at, player: "ada", name: "Ada", text: "Hi" });
const pushOf = (at) => ({ type: "chat", game: "lobby", message: message(at) });

function chatLog(maxAgeMs) {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 1));
  onTestFinished(() => clock.mockRestore());
  const requests = [];
  const log = new ChatLog("chat", () => new Promise((resolve) => requests.push(resolve)), maxAgeMs);
  /** Starts a load, and returns the function that answers it with the messages of these times. */
  function load() {
    const [loaded, resolve] = [log.load(), requests.pop()];
    return (...times) => (resolve(ok({ messages: times.map(message) })), loaded);
  }
  return { log, load, shown: () => log.state.messages.map(({ at }) => at), skip: (ms) => (now += ms) };
}

test("a fetch replaces what was pushed before it, and keeps what is pushed meanwhile", async () => {
  const { log, load, shown } = chatLog();
  log.receive(pushOf(2));
  const answer = load();
  for (const at of [4, 3, 4]) log.receive(pushOf(at));
  await answer(1, 3);
  expect(shown()).toEqual([1, 3, 4]);
});

test("a pushed message outlasts only the answers that may be older than it", async () => {
  const { log, load, shown, skip } = chatLog(6000);
  log.receive(pushOf(2));
  skip(5000);
  await load()(1);
  expect(shown()).toEqual([1, 2]);
  skip(1000);
  await load()(1);
  expect(shown()).toEqual([1]);
});

test("neither a late push nor an old answer brings a removed message back", async () => {
  const { log, load, shown } = chatLog(6000);
  await load()(1, 2);
  log.receive({ type: "chat-removed", game: "lobby", id: "m2" });
  expect(shown()).toEqual([1]);
  log.receive(pushOf(2));
  await load()(1, 2);
  expect(shown()).toEqual([1]);
});

test("an answer that a later request has overtaken is dropped", async () => {
  const { load, shown } = chatLog();
  const [first, second] = [load(), load()];
  await second(1, 2);
  await first(1);
  expect(shown()).toEqual([1, 2]);
});

test("asking for earlier messages again, before or after a failure, adds one page in all", async () => {
  let isDown = false;
  const log = new ChatLog("chat", async (path) => {
    const at = Number(path.split("cursor=")[1] ?? 9);
    return isDown ? { ok: false } : ok({ messages: [message(at)], cursor: String(at - 1) });
  });
  const showEarlier = () => (log.wantEarlier(), log.load());
  const shown = () => log.state.messages.map(({ at }) => at);
  await log.load();
  isDown = true;
  await showEarlier();
  isDown = false;
  await Promise.all([showEarlier(), showEarlier()]);
  expect(shown()).toEqual([8, 9]);
  await showEarlier();
  expect(shown()).toEqual([7, 8, 9]);
});
