import { range } from "../../../engine/lists.ts";
import { quantile, row } from "../table.ts";
import { Pair, Watcher } from "./players.ts";
import { withServer } from "./server.ts";

const CROWD = 200;
const PATIENCE_MS = 5000;

export const spectators = () =>
  withServer(async (server) => {
    const pair = await Pair.at(server);
    const crowd = [];
    for (const _ of range(CROWD)) crowd.push(await Watcher.of(server.url, pair.id));
    const moves = [];
    while (!pair.isOver) {
      const opponent = await pair.move();
      const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, Infinity).unref());
      const heard = await Promise.all(crowd.map((each) => Promise.race([each.has(pair.match.seq), late])));
      moves.push({ opponent, others: heard.map((at) => at - pair.sentAt) });
    }
    const served = moves.flatMap(({ others }) => others).filter(Number.isFinite);
    const first = moves.filter(({ opponent, others }) => opponent < Math.min(...others));
    const median = (timeOf) => `${quantile(moves.map(timeOf), 0.5).toFixed(1)} ms`;
    row(`${CROWD} spectators: pushes that arrived`, `${served.length} of ${CROWD * moves.length}`);
    row("Moves that the opponent heard first", `${first.length} of ${moves.length}`);
    row(
      "Until the opponent has it, and the last spectator",
      `${median(({ opponent }) => opponent)}, ${median(({ others }) => Math.max(...others))}`,
    );
  });
