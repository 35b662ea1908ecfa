// The real server, in a process of its own, is kept from taking moves for longer than a clock has left.
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { Game } from "../support/api.ts";
import { serve } from "../support/command.ts";
import { ROOT, scratchFolder } from "../support/site.ts";

const CLOCK = { kind: "fischer", initialSeconds: 6, incrementSeconds: 0 };
const LONGER_THAN_THE_CLOCK = 6500;

const WITH_DISK_FAULTS = {
  stdio: ["ignore", "pipe", "pipe", "ipc"],
  env: {
    ...process.env,
    DISK_FAULTS_BY_IPC: "1",
    NODE_OPTIONS: `--import=${pathToFileURL(join(ROOT, "test/support/disk-faults.mjs"))}`,
  },
};

const restartAfter = (signal) => async (server, data) => {
  await server.kill(signal);
  await sleep(LONGER_THAN_THE_CLOCK);
  return serve(data);
};

test.each([
  ["is killed", restartAfter("SIGKILL")],
  ["is stopped", restartAfter("SIGTERM")],
  [
    "is frozen",
    async (server) => {
      server.child.kill("SIGSTOP");
      await sleep(LONGER_THAN_THE_CLOCK);
      server.child.kill("SIGCONT");
      return server;
    },
  ],
  [
    "has a full disk",
    async (server, _data, game) => {
      const setFault = (fault) => (server.child.send(fault), once(server.child, "message"));
      await setFault("full");
      const fails = async () => (await game.say(game.players[0], "x".repeat(500))).status === 503;
      while (!(await fails()));
      await sleep(LONGER_THAN_THE_CLOCK);
      expect((await game.state()).deadline).toBeGreaterThan(Date.now());
      await setFault("none");
      return server;
    },
  ],
])("nobody loses on time because the server %s", async (_, interrupt) => {
  const data = scratchFolder();
  const server = await serve(data, 0, WITH_DISK_FAULTS);
  const before = await (await server.api.game({ clock: CLOCK, rated: true })).firstTurns();
  const { api } = await interrupt(server, data, before);
  const game = new Game(api, before.id, before.players);

  // It is recorded without any command.
  await expect.poll(async () => (await game.events()).at(-1).type).toBe("interrupted");
  const { status, deadline, now, times, position } = await game.state();
  expect([status, times[position.toMove] > 0, deadline - now <= 36_000]).toEqual(["playing", true, true]);
  await game.play(1);
});
