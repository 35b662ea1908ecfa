// Two of boardgame.io's own clients, which play a game with no time to think.
import { createRequire } from "node:module";
import { freeCells, GAME, MOVES } from "./game.mjs";

// Otherwise every move pays for checks that are meant for development. The server inherits this.
process.env.NODE_ENV = "production";

const require = createRequire(import.meta.url);
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");

function connect(url, matchID, playerID, credentials) {
  const multiplayer = SocketIO({ server: url, socketOpts: { transports: ["websocket"], forceNew: true } });
  const client = Client({ game: GAME, multiplayer, matchID, playerID, credentials, debug: false });
  let waiting;
  client.subscribe((state) => {
    if (!state || !waiting?.test(state)) return;
    const { resolve } = waiting;
    waiting = undefined;
    resolve(performance.now());
  });
  client.start();

  /** Resolves to the time at which the client's state passes the test. */
  const until = (test) =>
    new Promise((resolve) => {
      const state = client.getState();
      if (state && test(state)) resolve(performance.now());
      else waiting = { test, resolve };
    });
  return { client, until };
}

/** Creates a game, and returns its two players once they are connected. */
export async function openGame(url) {
  async function post(path, body) {
    const response = await fetch(`${url}/games/${GAME.name}/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    return response.json();
  }
  const { matchID } = await post("create", { numPlayers: 2 });
  const seats = [];
  for (const playerID of ["0", "1"]) {
    const { playerCredentials } = await post(`${matchID}/join`, { playerID, playerName: `p${playerID}` });
    seats.push([playerID, playerCredentials]);
  }
  const players = [];
  for (const [playerID, credentials] of seats) {
    const player = connect(url, matchID, playerID, credentials);
    await player.until(() => player.client.matchData?.[playerID]?.isConnected);
    players.push(player);
  }
  return players;
}

/** Plays until the end or the deadline. Returns how many milliseconds each move took to reach the opponent. */
export async function playOut(players, deadline) {
  const times = [];
  for (let move = 0; move < MOVES && performance.now() <= deadline; move++) {
    const seat = move % 2;
    const [mover, opponent] = [players[seat], players[1 - seat]];
    const { G } = mover.client.getState();
    const cells = freeCells(G.board);
    const [q, r] = cells[(move * 7) % cells.length];
    const received = opponent.until((state) => state.G.board.length > move);
    const sent = performance.now();
    mover.client.moves.place(G.hands[seat][0], q, r, move % 6);
    times.push((await received) - sent);
  }
  return times;
}
