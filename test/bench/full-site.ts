// Fills a site's tables so that each request finds as much to read as it can.
import pMap from "p-map";
import { hextri } from "../../engine/hextri/rules.ts";
import { range } from "../../engine/lists.ts";
import { LIMITS } from "../../engine/protocol/limits.ts";
import { archiveLists } from "../../functions/archive/projections.ts";
import { commitItem } from "../../functions/event-store/event-store.ts";
import { gameCard } from "../../functions/games/projections.ts";
import { newId } from "../../functions/ids.ts";
import { lobbyList, playingList, unfinishedLists } from "../../functions/lobby/projections.ts";
import { MAX_SORTED } from "../../functions/lobby/unfinished.ts";
import { nameSearchList } from "../../functions/profiles/projections.ts";
import { GAMES_PER_PAGE, statisticsRows } from "../../functions/profiles/statistics.ts";
import { NEW_PLAYER, snapshotOf } from "../../engine/ratings/rated-player.ts";
import { INITIAL_SKILL } from "../../engine/ratings/skill.ts";
import { currentRatingKey, leaderboardSortKey } from "../../functions/ratings/rows.ts";
import { createServices } from "../../functions/services.ts";
import { LISTS, sortable } from "../../functions/stores/lists.ts";
import { markViewsComplete } from "../../functions/subscriptions/upgrade-views.ts";
import { TestGame } from "../support/random-games.ts";

const SEATS = Math.max(...hextri.playerCounts);
/** Each letter takes four bytes. */
const longText = (length) => "𝔞".repeat(length);

const each = (items, act) => pMap(items, act, { concurrency: 16 });

/** Returns a player with the most games, a game with the longest log and chat, and all players' ids. */
export async function fillSite(tables) {
  const { players, views, chat } = createServices({ tables });
  const name = longText(LIMITS.nameCharacters);
  const everyone = range(LIMITS.events / 2).map(newId);
  await each(everyone, (id) => tables.put("Players", { key: `player#${id}`, v: 1, createdAt: 0, name }));
  const busy = await players.create(name);
  const others = everyone.values();
  const nextPlayers = (count) => range(count).map(() => others.next().value);

  function gameOf(seated, settings) {
    const table = new TestGame({ rules: hextri, players: SEATS, seated: 0, ...settings });
    table.now = Date.now();
    for (const player of seated) table.send(player, { type: "join" });
    return table;
  }
  function store({ match, events }, projections) {
    const game = { id: newId(), match, events };
    const rows = [gameCard, ...projections].flatMap((projection) => projection(game));
    return each(rows, (row) => views.put({ ...row, seq: match.seq }));
  }

  const offer = () => gameOf(nextPlayers(SEATS - 1), { listed: true, clock: { kind: "days", days: 3 } });
  await each(range(100), () => store(offer(), [lobbyList]));
  await each(range(40), () => store(gameOf(nextPlayers(SEATS)), [playingList]));
  await each(range(24), () => {
    const seated = nextPlayers(SEATS);
    const table = gameOf(seated);
    for (const player of seated.slice(1)) table.send(player, { type: "resign" });
    return store(table, [archiveLists]);
  });
  const finished = gameOf([busy.player.id, ...nextPlayers(SEATS - 1)]);
  for (const { player } of finished.match.seats.slice(1)) finished.send(player, { type: "resign" });
  await each(range(GAMES_PER_PAGE + 1), () => {
    const [row] = statisticsRows({ id: newId(), match: finished.match });
    return views.put({ ...row, seq: 1 });
  });
  // A hundred games wait for this player, and come before the live ones, whose cards are read too.
  const ownRows = (game) => unfinishedLists(game).filter(({ part }) => part.endsWith(busy.player.id));
  await each(range(100 + MAX_SORTED), (index) => {
    const table = gameOf([busy.player.id, ...nextPlayers(SEATS - 1)], { private: true, seed: index });
    if (index < 100) while (table.mover !== busy.player.id) table.turn();
    else while (table.mover === busy.player.id || table.match.steps.at(-1).turns.includes(0)) table.turn();
    return store(table, [ownRows]);
  });

  await each(everyone.slice(0, 100), async (id, place) => {
    const rating = { rating: 1500 + place, games: 30, provisional: false };
    const data = { ...snapshotOf(NEW_PLAYER), rating, skill: { ...INITIAL_SKILL, at: Date.now() } };
    for (const game of ["tantrix", "hextri"]) {
      const entry = { list: LISTS.leaderboard(game), rank: leaderboardSortKey(id, data) };
      await views.put({ ...currentRatingKey(game, id), seq: 1, data, ...entry });
    }
    await each(nameSearchList({ id, name, version: 0 }), (row) => views.put({ ...row, seq: 0 }));
  });

  // The log that is dearest to serve: one player after another takes a seat and leaves it, and each has a name to read.
  const [id, long] = [newId(), gameOf([])];
  for (const player of everyone.slice(1)) {
    for (const type of ["join", "leave"]) long.send(player, { id: longText(64), type });
  }
  const storeLog = (game) =>
    each(long.events, (event) => {
      const metadata = event.seq === 1 ? { secret: long.secret } : { player: newId(), command: longText(64) };
      return tables.put("Events", commitItem(game, event.seq - 1, { events: [event], ...metadata }));
    });
  await storeLog(id);
  // A page of a player's data reads five logs at once, and ends then if they were slow to read.
  for (const copy of range(5).map(newId)) {
    await storeLog(copy);
    await views.put({ key: `player#${busy.player.id}`, part: `game#${sortable(0)}-${copy}`, seq: 1 });
  }
  await markViewsComplete(views);
  await each(everyone.slice(0, 100), (player) =>
    chat.add(id, { room: "spectators", at: Date.now(), player, text: longText(LIMITS.chatCharacters) }),
  );
  return { busy, longGame: { id, events: long.events.length }, everyone };
}
