// A bot of your own, on nothing but the public API. docs/developers/engine-and-bots.md explains it.
//   node examples/bot.mjs http://127.0.0.1:4600/game/ID   takes a free seat in that game
//   node examples/bot.mjs http://127.0.0.1:4600           plays Tantrix against level 1
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Replace this with your bot. The game also has its `position` and `scores`.
 * @param {{ legalMoves: string[] }} game
 */
const chooseMove = ({ legalMoves }) => legalMoves[Math.floor(Math.random() * legalMoves.length)];

const address = new URL(process.argv[2] ?? "http://127.0.0.1:4600");
let token = "";

/**
 * @param {string} path
 * @param {object} [body]
 */
async function call(path, body) {
  const request = body && {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  };
  const response = await fetch(new URL(`/api/${path}`, address), request);
  const answer = JSON.parse(await response.text());
  // A move can come too late, if someone has resigned meanwhile. The next look shows what is due.
  if (response.ok || (body && "move" in body && response.status === 409)) return answer;
  console.error(answer.error?.message ?? answer.message);
  return process.exit(1);
}

({ token } = await call("players", { name: "Example bot", joinCode: process.env.JOIN_CODE }));
const id =
  address.pathname.split("/")[2] ?? (await call("games", { game: "tantrix", players: 2, bots: [1] })).id;
const { seat } = (await call(`games/${id}/commands`, { id: randomUUID(), type: "join" })).events[0];
console.log(`Playing seat ${seat} at ${address.origin}/game/${id}`);

for (;;) {
  const game = await call(`games/${id}`);
  if (game.status === "over") {
    console.log(`Scores: ${game.scores.join(", ")}. It has ${game.winners.includes(seat) ? "" : "not "}won.`);
    break;
  }
  if (game.position?.toMove !== seat) await sleep(300);
  else
    await call(`games/${id}/commands`, {
      id: randomUUID(),
      type: "move",
      move: chooseMove(game),
      after: game.seq,
    });
}
