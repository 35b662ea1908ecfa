// What a cold worker does for its first rated game: it reads a whole ratings stream through the SDK, and folds it.
import { fork } from "node:child_process";
import { once } from "node:events";
import pMap from "p-map";
import { range } from "../../../engine/lists.ts";
import { foldRatings } from "../../../engine/ratings/fold.ts";
import { dynamoTables } from "../../../functions/aws/dynamo-tables.ts";
import { newId } from "../../../functions/ids.ts";
import { createServices } from "../../../functions/services.ts";
import { createDynamoTables } from "../../support/dynamodb.ts";
import { row } from "../table.ts";

const RESULTS = 20_000;
const PLAYERS = 1000;

export async function coldRatings() {
  // In a process of its own, so that its work is not counted.
  const dynalite = fork(new URL("dynalite.ts", import.meta.url));
  try {
    const [endpoint] = await once(dynalite, "message");
    const { client, nameOf } = await createDynamoTables(endpoint);
    const { events, ratings } = createServices({ tables: dynamoTables(client, nameOf) });
    const ids = range(PLAYERS).map(newId);
    function append(index) {
      const players = [ids[index % PLAYERS], ids[(index + 1 + Math.floor(index / PLAYERS)) % PLAYERS]];
      const event = {
        seq: index + 1,
        at: Date.now(),
        type: "rated",
        game: newId(),
        players,
        places: [[0], [1]],
      };
      return events.append("ratings#tantrix", index, { events: [event] });
    }
    await pMap(range(RESULTS), append, { concurrency: 16 });

    const before = process.cpuUsage();
    const { version, commits } = await ratings.load("ratings#tantrix");
    foldRatings(commits.flatMap((commit) => commit.events));
    const { user, system } = process.cpuUsage(before);
    row(`Reading and folding ${version} rated results, CPU time`, `${((user + system) / 1e6).toFixed(1)} s`);
  } finally {
    dynalite.kill();
  }
}
