import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { commitmentTo } from "../../engine/chance.ts";
import { itemAt } from "../../engine/lists.ts";
import type { ServedEvent } from "../../engine/match/events.ts";
import { fold } from "../../engine/match/evolve.ts";
import { positionOf, statusOf } from "../../engine/match/state.ts";
import type { GameList } from "../../engine/protocol/cards.ts";
import type { EventPage, GameSummary } from "../../engine/protocol/http.ts";
import type { Credentials } from "../../engine/protocol/players.ts";
import type { Rules } from "../../engine/rules.ts";
import { call, demand, Line } from "./visitor.ts";

const MOVES = 6;
/** Lambda can take a minute to begin reading a new stream. */
const FOLLOW_UP_MS = 90_000;

/** Two players make a few moves, over the socket and by HTTP in turn, and then one resigns. */
export async function playShortGame(site: URL, rules: Rules, players: readonly Credentials[]): Promise<void> {
  const tokenOf = (seat: number): string => itemAt(players, seat).token;
  const settings = { game: rules.game, players: players.length, private: true };
  const { id: game } = await call<{ id: string }>(site, "/api/games", 201, settings, tokenOf(0));
  const path = `/api/games/${game}`;
  const send = (seat: number, command: object): Promise<{ events: ServedEvent[] }> =>
    call(site, `${path}/commands`, 200, command, tokenOf(seat));
  for (const seat of players.keys()) await send(seat, { id: randomUUID(), type: "join" });

  const line = await Line.open(site);
  try {
    const pushed: ServedEvent[] = [];
    /** A push may be delivered twice, so this waits for one that has new events. */
    async function hear(what: string): Promise<ServedEvent[]> {
      const news = (await line.take("events", what)).events.filter(({ seq }) => seq > pushed.length);
      pushed.push(...news);
      return news.length > 0 ? news : hear(what);
    }
    line.send({ action: "watch", game, after: 0, token: tokenOf(0) });
    await hear("the game so far");
    for (let made = 0; made < MOVES; made += 1) {
      const { position, legalMoves, seq } = await call<GameSummary>(site, path, 200);
      demand(typeof position?.toMove === "number", "the game is not being played");
      const command = { id: randomUUID(), type: "move", move: legalMoves[0], after: seq };
      if (made % 2 === 0) {
        line.send({ action: "command", game, token: tokenOf(position.toMove), command });
        await line.take("accepted", "the answer to a move");
      }
      // If the move was sent over the socket, this repeats it, and must get the original response.
      const { events } = await send(position.toMove, command);
      demand(
        isDeepStrictEqual(await hear("the push of a move"), events),
        "a move's push differs from its answer",
      );
    }
    line.send({ action: "ping", game });
    demand(
      (await line.take("pong", "the answer to a ping")).seq === pushed.length,
      "a ping found other events",
    );
    await send(0, { id: randomUUID(), type: "resign" });
    await hear("the push of a resignation");
    await checkRecord(site, path, rules, pushed);
    await checkListed(site, game, tokenOf(0));
  } finally {
    line.close();
  }
}

async function checkRecord(
  site: URL,
  path: string,
  rules: Rules,
  pushed: readonly ServedEvent[],
): Promise<void> {
  const { events } = await call<EventPage>(site, `${path}/events?after=0`, 200);
  demand(isDeepStrictEqual(events, pushed), "the stored events differ from those that were pushed");
  const match = fold(rules, events);
  const { position, secret = "" } = await call<GameSummary>(site, path, 200);
  const isSame = isDeepStrictEqual(JSON.parse(JSON.stringify(positionOf(match))), position);
  demand(statusOf(match) === "over" && isSame, "the replay does not end on the site's final position");
  demand(
    commitmentTo(secret) === match.created.commitment,
    "the game's secret does not match its commitment",
  );
}

/** Tests the table's stream and its handler, which are the only way for a game to reach a player's history. */
async function checkListed(site: URL, game: string, token: string): Promise<void> {
  for (let wait = 50; ; wait *= 2) {
    const { games } = await call<GameList>(site, "/api/me/history", 200, undefined, token);
    if (games.some(({ id }) => id === game)) return;
    demand(
      wait < FOLLOW_UP_MS,
      "the finished game is not in its player's history: follow-ups are not being made",
    );
    await sleep(wait);
  }
}
