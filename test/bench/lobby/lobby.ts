// What each visitor of the lobby costs in a small crowd and in a large one: on AWS by counting, and on one machine.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { dollarsFor, times } from "../bill.ts";
import { withServer } from "../site/server.ts";
import { row } from "../table.ts";
import { CountedSite } from "./counted-site.ts";
import { gatherCrowd } from "./crowd.ts";

const CROWDS = [50, 250, 500];

/** Until every visitor has followed the lobby again, and knows whether it is crowded. */
const WARM_UP_SECONDS = 20;

/** What AWS would count for each visitor in a minute. */
async function countPerVisitor(size, isForMembers) {
  const seconds = 60;
  const site = new CountedSite(size, { isForMembers });
  const crowd = await gatherCrowd(site, size);
  await crowd.run(WARM_UP_SECONDS);
  site.counts = {};
  await crowd.run(seconds);
  return times(60 / seconds / size, site.counts);
}

const COLUMNS = {
  "socket messages": (counts) => counts["socket messages"].toFixed(1),
  requests: (counts) => counts["CloudFront requests"].toFixed(1),
  "past the edge": (counts) => counts["API requests"].toFixed(1),
  kB: (counts) => (counts["bytes to browsers"] / 1000).toFixed(0),
  "read units": (counts) => counts["read units"].toFixed(0),
  "write units": (counts) => counts["write units"].toFixed(1),
  "dollars an hour": (counts) => (60 * dollarsFor(counts)).toFixed(4),
  "for all": (counts, size) => (60 * size * dollarsFor(counts)).toFixed(2),
};

const printLine = (cells) => console.log(cells.map((cell) => String(cell).padStart(16)).join(""));

async function printCounts(title, isForMembers) {
  console.log(`\n${title}: for each visitor and minute`);
  printLine(["visitors", ...Object.keys(COLUMNS)]);
  for (const size of CROWDS) {
    const counts = await countPerVisitor(size, isForMembers);
    printLine([size, ...Object.values(COLUMNS).map((cellOf) => cellOf(counts, size))]);
  }
}

const ANSWERS = { follow: "following", watch: "events", ping: "pong", command: "accepted" };

/** A server on loopback, in real time. A second that takes longer is not made up for. */
function siteAt(url) {
  let secondEndsAt = 0;
  return {
    async request(method, path, token, body) {
      const headers = {
        "content-type": "application/json",
        ...(token && { authorization: `Bearer ${token}` }),
      };
      const response = await fetch(`${url}/api/${path}`, { method, headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${method} ${path} answered ${await response.text()}`);
      return response.json();
    },
    async socket(received) {
      const socket = new WebSocket(`${url.replace("http", "ws")}/ws`);
      socket.on("message", (data) => {
        const message = JSON.parse(data);
        received(message);
        socket.emit(`answer ${message.type}`);
      });
      await once(socket, "open");
      return {
        close: () => socket.close(),
        async send(message) {
          socket.send(JSON.stringify(message));
          const answer = ANSWERS[message.action];
          if (answer) await once(socket, `answer ${answer}`, { signal: AbortSignal.timeout(30_000) });
        },
      };
    },
    async endSecond() {
      await sleep(Math.max(0, secondEndsAt - performance.now()));
      secondEndsAt = performance.now() + 1000;
    },
  };
}

const printCpu = (size) =>
  withServer(async ({ url, cpuMs }) => {
    const seconds = 40;
    const crowd = await gatherCrowd(siteAt(url), size);
    await crowd.run(WARM_UP_SECONDS);
    const [before, startedAt] = [await cpuMs(), performance.now()];
    await crowd.run(seconds);
    const [used, took] = [(await cpuMs()) - before, (performance.now() - startedAt) / 1000];
    await crowd.leave();
    const perVisitor = `${((used / size) * (60 / seconds)).toFixed(0)} ms of CPU for each visitor and minute`;
    row(
      `One machine, ${size} visitors`,
      `${perVisitor}, ${(used / seconds / 10).toFixed(0)}% of a core (${seconds} s took ${took.toFixed(0)})`,
    );
  });

export async function lobby() {
  await printCounts("An open site on AWS", false);
  await printCounts("A site with a join code on AWS", true);
  console.log();
  for (const size of CROWDS) await printCpu(size);
}
