// Late moves of long games of HEX-TRI against early moves of new ones, turn about on one warm server.
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../../engine/lists.ts";
import { positionOf } from "../../../engine/match/state.ts";
import { picker } from "../../support/random-games.ts";
import { LONG_GAME, peacefulMove } from "../long-duel.ts";
import { compare } from "../table.ts";
import { Pair } from "./players.ts";
import { withServer } from "./server.ts";

const GAMES = 5;
/** Moves 1 to 20, and 991 to 1,010. */
const MOVES = 20;
/** Long enough for each move to have its own run of the worker, which is counted with it. */
const PAUSE_MS = 150;

export const longGame = () =>
  withServer(async (server) => {
    const pick = picker("long");
    const open = () =>
      Pair.at(server, { game: "hextri" }, (match) => peacefulMove(positionOf(match), pick, 1.2 * LONG_GAME));
    const late = await Promise.all(range(GAMES).map(open));
    for (const _ of range(LONG_GAME - MOVES / 2)) await Promise.all(late.map((pair) => pair.move()));
    const early = await Promise.all(range(GAMES).map(open));
    await sleep(1000);

    const [times, work] = [
      [[], []],
      [[], []],
    ];
    for (const turn of range(GAMES * MOVES)) {
      for (const [side, pairs] of [early, late].entries()) {
        const before = await server.cpuMs();
        times[side].push(await pairs[turn % GAMES].move());
        await sleep(PAUSE_MS);
        work[side].push((await server.cpuMs()) - before);
      }
    }
    compare("Move 1,000 against move 10: until it is heard", times);
    compare("The same: the server's CPU time, with the worker's", work);
    for (const pair of [...early, ...late]) pair.close();
  });
